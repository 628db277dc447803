/** One action: its target and choices, its odds, and the button that takes it. */

import { element } from "../../dom.js";
import { percent } from "../../engine/fraction.js";
import { average, bars, chartRows, labelOf, lead } from "../../engine/page/chart.js";
import { accountList } from "../../engine/page/story.js";
import { linked, marked } from "../../engine/page/text.js";
import { formFor } from "../../encounters/offers.js";
import { actionOf } from "../../encounters/turns.js";
import { countedPhrase, phrase } from "../../phrases.js";
import { Controls, listControl } from "../controls.js";
import { ruleLink } from "../log.js";
import { mainButton, plainButton } from "../screen.js";
import { dicePanel } from "./dice.js";

/** @import { Form, Plain, Rules, Turn } from "../../encounters/api.js" */
/** @import { PlayPage } from "../page.js" */
/** @import { Panel } from "../types.js" */
/** @typedef {NonNullable<Form["roll"]>} Roll */

/**
 * A draft that has dice is the last turn, which is taken again in its place with the same faces.
 * @param {PlayPage} page @param {Turn} first @returns {Panel}
 */
export function formPanel(page, first) {
  const { rules, session } = page;
  const { dice: keptDice, ...draft } = first;
  const { who } = draft;
  const isRetake = Boolean(keptDice);
  const fight = isRetake ? session.fightBeforeLast : session.fight;
  const controls = new Controls(rules);
  if (isRetake) controls.openFolds.add("more");
  const action = actionOf(rules, draft);
  const title = who ? `${fight.cast.get(who)?.name}: ${action.label}` : action.label;
  let form = formFor(rules, fight, draft);
  const formerTarget = isRetake ? undefined : targetToKeep(session, form);
  if (formerTarget) change({ against: [formerTarget] });

  /** @param {Turn} changes */
  function change(changes) {
    form = formFor(rules, fight, { ...draft, ...changes });
    Object.assign(draft, changes);
  }

  /** @param {string} id @param {Plain} value */
  function changeInput(id, value) {
    change({ inputs: { ...draft.inputs, [id]: value } });
  }

  /** @param {Turn["dice"]} dice */
  function take(dice) {
    page.take(dice ? { ...form.turn, dice } : form.turn, isRetake);
    page.showResult();
  }

  /** One target too many takes the place of the first. @param {NonNullable<Form["targets"]>} targets */
  function targetControl({ label, most, options }) {
    const value = form.turn.against ?? [];
    const control = listControl({ id: "@targets", label, type: "members", value, options });
    return controls.group([control], (_, ids) => change({ against: [ids].flat().map(String).slice(-most) }));
  }

  function body() {
    const { targets, roll } = form;
    const usual = form.controls.filter((control) => !control.folded);
    const others = form.controls.filter((control) => control.folded);
    return [
      targets ? targetControl(targets) : undefined,
      controls.group(usual, changeInput),
      !!roll && leadUp(rules, roll),
      others.length > 0 && controls.fold("more", phrase("More choices"), () => [controls.group(others, changeInput)]),
      !!roll?.odds.size && controls.fold("odds", phrase("All the odds"), () => chart(rules, roll)),
      ruleLink(rules, draft.do ?? ""),
    ];
  }

  function foot() {
    const { refusal, roll } = form;
    const verdict = element("div", { class: "rb-play-verdict", role: "status" });
    if (refusal) verdict.append(element("p", { class: "rb-play-refusal" }, ...linked(rules, refusal)));
    else if (roll?.odds.size) verdict.append(oddsLine(rules, roll));
    const typeFaces =
      roll?.count && (() => page.open(dicePanel(page, panel, { title, fight, form, roll, keptDice, take })));
    const label = isRetake ? phrase("Take it again") : labelFor(roll);
    return [
      verdict,
      plainButton(phrase("Back"), back),
      !!typeFaces && plainButton(isDraw(roll) ? phrase("Real cards") : phrase("Real dice"), typeFaces),
      mainButton(label, () => take(keptDice), !refusal),
    ];
  }

  function back() {
    if (who && !isRetake) page.choose(who);
    else page.showResult();
  }

  function draw() {
    return { title, body: body(), foot: foot() };
  }

  /** @type {Panel} */
  const panel = { who, back, draw };
  return panel;
}

/**
 * Where the rules suggest one target, whoever this member last used the action on is the likelier one.
 * @param {PlayPage["session"]} session @param {Form} form
 */
function targetToKeep({ played }, { turn, targets }) {
  if (turn.against?.length !== 1) return undefined;
  const former = played.findLast((each) => each.turn.who === turn.who && each.turn.do === turn.do)?.turn.against?.[0];
  return targets?.options.some(({ value }) => value === former) ? former : undefined;
}

/** Where the dice come from: the last line before the roll, and any that name an entry's effect. @param {Rules} rules @param {Roll} roll */
function leadUp(rules, { lines }) {
  const told = lines.filter((line) => line.changes.length > 0 || line === lines.at(-1));
  return told.length > 0 && element("div", { class: "rb-play-lead-up" }, accountList(rules, told));
}

/** @param {Roll} roll */
function isDraw({ procedure }) {
  return Boolean(procedure.steps.find((step) => step.roll)?.roll?.deck);
}

/** @param {Roll | null} roll */
function labelFor(roll) {
  if (!roll?.count) return phrase("Do it");
  if (isDraw(roll)) return phrase("Draw {count}", { count: roll.count });
  return countedPhrase(roll.count, "Roll {count} die", "Roll {count} dice");
}

/** @param {Rules} rules @param {Roll} roll */
function chart(rules, { procedure, odds }) {
  return bars(rules, procedure, chartRows(procedure, [odds]), "", "");
}

/** The leading figure of a number, or the chance of each named outcome. @param {Rules} rules @param {Roll} roll */
function oddsLine(rules, { procedure, odds }) {
  if (procedure.result !== null) {
    const leading = lead(rules, procedure, [odds], "");
    const mean = average(odds);
    if (leading.firstChild?.textContent !== mean) {
      leading.append(" ", element("small", {}, phrase("{figure} on average", { figure: mean })));
    }
    return leading;
  }
  const line = element("p", { class: "rb-ex-lead rb-play-outcomes" });
  for (const row of chartRows(procedure, [odds])) {
    const chance = element("b", {}, percent(row.bars[0].chance));
    line.append(element("span", {}, chance, " ", marked(rules, labelOf(procedure, row.outcome))), " ");
  }
  return line;
}
