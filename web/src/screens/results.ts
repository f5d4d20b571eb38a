// "Class results": any text with result codes goes in, and a table for each list comes out.

import { confirm } from "../dialogs/confirm";
import { doubt } from "../dialogs/hand-out";
import { apology, button, causeOf, field, fill, h } from "../dom";
import { type ResultsFile, readResults, readResultsFile } from "../engine/files";
import { say } from "../engine/language";
import { chooser } from "../parts/chooser";
import { classTable } from "../parts/class-table";
import { download } from "../parts/download";
import { problemLine, waitFor } from "../parts/messages";
import { page } from "../parts/page";
import { loadDraft, saveDraft } from "../storage/drafts";

interface Draft {
  pasted: string;
  files: ResultsFile[];
}

/** So many codes that were left out are named, and the rest are counted. */
const NAMED_FAULTS = 50;

export async function results(): Promise<HTMLElement> {
  let { pasted: text = "", files = [] } = await loadDraft<Draft>("results");
  const pasted = h("textarea", { rows: 4, autocomplete: "off", spellcheck: "false" }, text);
  const report = h("div", { class: "class", role: "status" });
  const actions = h("div", { class: "actions" });
  const tables = h("div");
  let attempts = 0;

  const update = async (faults: string[] = []): Promise<void> => {
    const attempt = ++attempts;
    saveDraft("results", { pasted: pasted.value, files });
    const isEmpty = !pasted.value.trim() && files.length === 0;
    try {
      const found = isEmpty ? undefined : await waitFor(readResults(pasted.value, files));
      if (attempt !== attempts) return;
      const count = found?.tables.reduce((sum, { rows }) => sum + rows.length, 0) ?? 0;
      const skipped = found?.skipped ?? [];
      const unnamed = skipped.length - NAMED_FAULTS;
      fill(
        report,
        ...[...faults, ...skipped.slice(0, NAMED_FAULTS)].map(doubt),
        unnamed > 0 && doubt(say("list-skipped-more", { count: unnamed })),
        found && h("p", {}, count > 0 ? say("page-results-read", { count }) : say("page-no-results")),
        files.length > 0 &&
          h("p", { class: "small" }, say("page-files-read", { names: files.map(([name]) => name).join(", ") })),
      );
      const save = (): void => download(found?.csv ?? "", "wordnook-results.csv", "text/csv");
      fill(
        actions,
        count > 0 && button({ class: "primary" }, save, say("page-save-csv")),
        count > 0 && button({ class: "plain" }, () => print(), say("page-print")),
        found && button({ class: "plain" }, clear, say("page-clear")),
      );
      fill(tables, ...(found?.tables ?? []).map(classTable));
    } catch (error) {
      if (attempt === attempts) fill(report, problemLine(apology(error)));
    }
  };
  const clear = (): void => {
    const question = { title: say("page-clear-results"), warning: say("page-clear-results-warning") };
    confirm({ ...question, no: say("page-keep-results"), yes: say("page-clear") }, () => {
      [pasted.value, files] = ["", []];
      update();
      pasted.focus();
    });
  };
  const take = async (chosen: File[]): Promise<void> => {
    const faults: string[] = [];
    for (const file of chosen) {
      try {
        const read = await waitFor(readResultsFile(file));
        // Two pupils may well send files of one name.
        if (!files.some(([, text]) => text === read[1])) files = [...files, read];
      } catch (error) {
        faults.push(apology(say("error-file", { file: file.name, cause: causeOf(error) })));
      }
    }
    await update(faults);
  };
  pasted.addEventListener("input", () => update());
  await update();

  return page(
    "results",
    say("page-results"),
    h(
      "section",
      { class: "panel" },
      field(say("page-paste-results"), pasted),
      chooser(say("page-add-files"), say("page-kinds-of-results"), take, true),
      h("p", { class: "small" }, say("page-about-forging")),
    ),
    report,
    actions,
    tables,
  );
}
