// Taking a board from a spreadsheet, by file or by paste.
import { html, nothing, type TemplateResult } from "lit";
import type { Schemas } from "powerups-client";
import { inPlainWords } from "powerups-client/ui";
import { importBoard, saveFile } from "../api/files.js";
import { FieldError, isRefusal } from "../kit/failures.js";
import { fieldGroup, textField } from "../kit/fields.js";
import type { Form } from "../kit/form.js";
import { count } from "../kit/format.js";
import { icons } from "../kit/icons.js";
import { table } from "../kit/table.js";
import type { BoardDefinition } from "./board-draft.js";
import "./board.css";

type Problem = Schemas["SheetProblem"];

export interface SheetValues {
  file: File | undefined;
  pasted: string;
  problems: Problem[];
}

export const NO_SHEET: SheetValues = { file: undefined, pasted: "", problems: [] };

const EXAMPLE = `position,title,points,goal,effects,description
A1,Win a match,10,1,,
B1,Collect 50 coins,20,50,,The whole team counts
A2,Beat the boss,50,1,Shield,Send a screenshot
B2,Finish 3 quests,15,3,,
row 1,,,,Row Bonus,
column B,,,,Tile Lock,
`;

function problemTable(problems: Problem[]): TemplateResult {
  return table(
    "Problems",
    [
      { heading: "Row", kind: "number", cell: ({ row }) => row ?? "–" },
      { heading: "Column", cell: ({ column }) => column ?? "–" },
      { heading: "What to change", kind: "main", cell: ({ message }) => inPlainWords(message) },
    ],
    problems,
  );
}

export function sheetFields(form: Form<SheetValues>): TemplateResult {
  const { file, pasted, problems } = form.values;
  const choose = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    form.set({ file: input.files?.[0], pasted: "" });
    // Otherwise choosing the same file again, once it is mended, would change nothing.
    input.value = "";
  };
  const example = (): void => saveFile("board.csv", new Blob([EXAMPLE], { type: "text/csv" }));
  const hint = html`One row for each tile, with the columns <code>position</code>, <code>title</code> and
    <code>points</code>. <button type="button" class="link" @click=${example}>Download an example</button>`;
  const chosen = pasted ? undefined : file;
  return html`${fieldGroup(
    form,
    "file",
    { label: "Spreadsheet", hint },
    html`<div class="drop-zone">
      ${chosen ? icons.check : icons.upload}<strong
        >${chosen?.name ?? "Choose a file, or drop it here"}</strong
      >
      <small>CSV or TSV, as Excel and Google Sheets save them</small>
      <input type="file" aria-label="Spreadsheet file" accept=".csv,.tsv,.txt" @change=${choose} />
    </div>`,
  )}
  ${problems.length > 0 ? html`<div class="problems">${problemTable(problems)}</div>` : nothing}
  ${textField(form, "pasted", { label: "Or paste its cells", placeholder: "position\ttitle\tpoints", rows: 3 })}`;
}

export async function readSheet(form: Form<SheetValues>, eventId?: string): Promise<BoardDefinition> {
  const sheet = form.values.pasted || form.values.file;
  if (!sheet) throw new FieldError("file", "Choose a file, or paste the cells below.");
  // A browser refuses to read a file that was saved again after it was chosen.
  const content = await new Response(sheet).blob().catch(() => {
    throw new FieldError("file", "The file has changed since you chose it. Choose it again.");
  });
  form.set({ problems: [] });
  try {
    return await importBoard(content, eventId);
  } catch (error) {
    if (!isRefusal(error, "invalid_spreadsheet")) throw error;
    const { problems } = error.details;
    form.set({ problems });
    throw new FieldError(
      "file",
      `Nothing was imported: ${count(problems.length, "thing needs", "things need")} changing.`,
    );
  }
}
