// @vitest-environment happy-dom
import { render } from "preact";
import { expect, test } from "vitest";
import Formatted from "./Formatted";
import { Markdown } from "./Markdown";

function drawn(text: string): Element {
  const root = document.createElement("div");
  render(<Formatted text={text} />, root);
  return root;
}

test.each([
  ["**bold**, *soft* and _soft_", "<p><strong>bold</strong>, <em>soft</em> and <em>soft</em></p>"],
  ["**un**kind", "<p><strong>un</strong>kind</p>"],
  ["one\ntwo\n\nthree", "<p>one<br>two</p><p>three</p>"],
  ["# Big\n### Small", "<h3>Big</h3><h4>Small</h4>"],
  ["> Come *alone*", "<blockquote><p>Come <em>alone</em></p></blockquote>"],
  ["- rope\n- **lamp**", "<ul><li>rope</li><li><strong>lamp</strong></li></ul>"],
  ["3. three\n7. seven", '<ol><li value="3">three</li><li value="7">seven</li></ol>'],
  ["\\*stars\\*", "<p>*stars*</p>"],
])("draws %j", (text, html) => {
  expect(drawn(text).innerHTML).toBe(html);
});

test.each([
  "2*3*4",
  "2*3 and 4*5",
  "(1+2)*3*4",
  "2**3**4",
  "a*b*c",
  "a_b_c",
  "~5 or ~6~",
  "Tom & Jerry &amp; &#65; a < b",
  "<b>bold</b> <img src=x onerror=alert(1)>",
  "<script>alert(1)</script>",
  "<!-- an aside -->",
  "![map](http://example.test/map.png)",
  "[tap](javascript:alert(1))",
  "[tap](#/odds)",
  "[Ida]: missing",
  "ida@example.test",
  `${">".repeat(5000)} deep`,
  `${"- ".repeat(5000)}deep`,
])("leaves text as it was typed (%#)", (text) => {
  const root = drawn(text);
  expect(root.textContent).toBe(text);
  expect([...root.querySelectorAll("*")].map((each) => each.localName)).toEqual(["p"]);
});

test("a link says where it leads, and opens apart from the table", () => {
  const links = [
    ...drawn("[the map](https://a.test/m) http://b.test/x_y_z.").querySelectorAll("a"),
  ];
  expect(links.map((link) => [link.textContent, link.href, link.target, link.rel])).toEqual([
    ["the map (a.test)", "https://a.test/m", "_blank", "noopener noreferrer"],
    ["http://b.test/x_y_z", "http://b.test/x_y_z", "_blank", "noopener noreferrer"],
  ]);
});

test("a list's boxes are kept", () => {
  expect(drawn("- [x] rope").textContent).toBe("[x] rope");
});

test("plain text is drawn at once, and marks as soon as the parser is here", async () => {
  const root = document.createElement("div");
  render(<Markdown text={" \n"} />, root);
  expect(root.innerHTML).toBe("");
  render(<Markdown text={"one\n\ntwo"} />, root);
  expect(root.firstElementChild?.innerHTML).toBe("<p>one</p><p>two</p>");
  render(<Markdown text="**one**" />, root);
  await expect.poll(() => root.querySelector("strong")?.textContent).toBe("one");
});
