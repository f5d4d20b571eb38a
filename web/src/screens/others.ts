// The screens that a first game does not need. They are fetched together, with their styles.

import "../styles/others.css";

export { calendar } from "./calendar";
export { games } from "./games";
export { list, lists } from "./lists";
export { maker } from "./maker";
export { results } from "./results";
export { solver } from "./solver";
