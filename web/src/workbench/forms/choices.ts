// A question's choices, each with a tick for whether it is right. Its key and its replies follow a choice's words.
import { make, say } from "../page.ts";
import { addButton, type Field, type Host, idOf, removeButton, row, textBox } from "./controls.ts";
import { entriesOf, filledIn, itemsOf, type Slot, textOf } from "./value.ts";

/** It stays what it was while nothing is ticked. */
function keyOf(host: Host, question: Slot): string {
  const state = host.memory(`${question.path}/:key`, () => ({ key: "answer" }));
  state.key = ["all_of", "answer"].find((key) => filledIn(question.key(key).get()) !== undefined) ?? state.key;
  return state.key;
}

function listed(question: Slot, key: string): string[] {
  const slot = question.key(key);
  return slot.get() === undefined ? [] : itemsOf(slot.list(key !== "answer")).map(textOf);
}

/** The keys of a question that its ticks stand for. An answer that is no choice keeps a field of its own. */
export function keysInChoices({ host, slot, shape }: Field): string[] {
  const offered = shape.field("choices").hints.widget === "choices" ? listed(slot, "choices") : [];
  if (offered.length === 0) return [];
  return listed(slot, keyOf(host, slot)).every((answer) => offered.includes(answer)) ? ["answer", "all_of"] : [];
}

export function choices(field: Field): HTMLElement {
  const { host, slot, shape, title, owner } = field;
  const [{ items }, key] = [slot.list(true), keyOf(host, owner.slot)];
  const answers = owner.slot.key(key, ["choices"]).list(key === "all_of").items;
  const replies = entriesOf(owner.slot.key("if_wrong").get());
  const rows = items.map((choice, index) => {
    const right = choice === undefined ? -1 : answers.indexOf(choice);
    const reply = replies.find((entry) => entry.key === choice);
    const type = key === "all_of" ? "checkbox" : "radio";
    const tick = make("input", { type, name: idOf(slot), id: idOf(slot, `right-${index}`), checked: right >= 0 });
    tick.ariaLabel = tick.title = say("isRight", { number: index + 1 });
    tick.onchange = () => {
      if (type === "radio") answers.fill(undefined);
      if (tick.checked) answers.push(items[index]);
      else answers[right] = undefined;
      answers.splice(0, answers.length, ...answers.filter((answer) => answer !== undefined));
      host.redraw();
    };
    const follow = (): void => {
      if (right >= 0) answers[right] = items[index];
      if (reply) reply.key = textOf(items[index]);
    };
    const inner = { ...field, slot: slot.item({ items }, index), shape: shape.item, title: `${title} ${index + 1}` };
    const write = (): void => {
      follow();
      tick.disabled = items[index] === undefined;
      host.write();
    };
    tick.disabled = choice === undefined;
    const remove = removeButton(field, index, () => {
      items[index] = undefined;
      follow();
      if (items.length > 1) items.splice(index, 1);
      else slot.set(undefined);
    });
    return row(tick, textBox({ ...inner, host: { ...host, write } }), remove);
  });
  const add = addButton(field, () => items.push(undefined) - 1);
  return make("div", { className: "rows" }, ...rows, add);
}
