/** A kit's numbers, as the workbench, the calculator and the printed cards all show them. */

import { capital, counted, signed } from "@shell";
import { tallied, withCount } from "../../shared/words";
import type { KitSheet } from "../../types.gen";
import "./kit.css";

const HEARTS_IN_A_ROW = 3;

export function Hearts({ blocks }: { blocks: number }) {
  return (
    <span class="fb-hearts" role="img" aria-label={counted(blocks, "heart")}>
      {blocks > HEARTS_IN_A_ROW ? `♥×${blocks}` : "♥".repeat(blocks)}
    </span>
  );
}

export function Stats({ sheet }: { sheet: KitSheet }) {
  const stats = {
    "Hearts (blocks)": <Hearts blocks={sheet.look.blocks} />,
    [(sheet.look.mount_look ?? sheet.look).flying ? "Flies" : "Move"]: `${sheet.move}″`,
    Defense: signed(sheet.defense),
    Armor: signed(sheet.armor),
  };
  return (
    <dl class="fb-stats">
      {Object.entries(stats).map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd class="num">{value}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Weapons({ sheet }: { sheet: KitSheet }) {
  return (
    <ul class="fb-weapons plain-list">
      {tallied(sheet.weapons).map(([{ name, attack, damage, reach }, count], place) => (
        <li key={place}>
          <b>{capital(withCount(count, name))}</b>: {signed(attack)} attack, {damage} damage,{" "}
          {reach}
        </li>
      ))}
      {sheet.notes.map((note) => (
        <li key={note}>{note}</li>
      ))}
    </ul>
  );
}

const dollars = (amount: number) => (amount < 0 ? `−$${-amount}` : `$${amount}`);

export function Receipt({ sheet }: { sheet: KitSheet }) {
  return (
    <table class="fb-receipt" aria-label="Price of one figure">
      <tbody>
        {sheet.lines.map(({ what, why, dollars: amount }, place) => (
          <tr key={place}>
            <td>
              {what} {why && <small class="muted">{why}</small>}
            </td>
            <td class="num">{dollars(amount)}</td>
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">Each</th>
          <td class="num">{dollars(sheet.price)}</td>
        </tr>
      </tfoot>
    </table>
  );
}
