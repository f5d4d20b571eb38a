import { say } from "../engine/language";
import { later } from "../engine/later";
import { drawing } from "./icons";

/** The light border that a reader needs, in squares. */
const QUIET = 4;

/** With more squares across, a phone at the back of a room no longer tells them apart. */
const DENSE = 105;

/** There is none for a link that is too long. */
export async function qrCode(link: string): Promise<{ picture: SVGElement; isDense: boolean } | undefined> {
  const module = await later(() => import("../generated/wordnook_qr"));
  await later(() => module.default());
  const squares = module.qrSquares(link);
  if (!squares) return undefined;
  const across = Math.sqrt(squares.length);
  const outline = [...squares].map((isDark, at) =>
    isDark ? `M${at % across} ${Math.floor(at / across)}h1v1h-1z` : "",
  );
  const picture = drawing(outline.join(""), `${-QUIET} ${-QUIET} ${across + 2 * QUIET} ${across + 2 * QUIET}`);
  picture.setAttribute("class", "qr");
  picture.setAttribute("role", "img");
  picture.setAttribute("aria-label", say("page-qr"));
  return { picture, isDense: across > DENSE };
}
