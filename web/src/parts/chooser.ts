import { h } from "../dom";

/** It lets go of each choice, or else a corrected file of the same name would be no change. */
export function chooser(label: string, kinds: string, take: (files: File[]) => void, multiple = false): HTMLElement {
  const input = h("input", { type: "file", multiple });
  input.addEventListener("change", () => {
    const files = [...(input.files ?? [])];
    input.value = "";
    if (files.length > 0) take(files);
  });
  return h(
    "label",
    { class: "chooser" },
    input,
    h("span", { class: "plain" }, label),
    " ",
    h("span", { class: "small" }, kinds),
  );
}
