import { Marked } from "marked";

const SERVED: Readonly<Record<string, string>> = { "guide.md": "#/guide", "teaching.md": "#/guide/teaching" };

const marked = new Marked({
  renderer: {
    link({ href, tokens }) {
      const words = this.parser.parseInline(tokens);
      const address = SERVED[href];
      // The server has only these two pages of the docs, so a link to another names its file.
      return address
        ? `<a href="${address}">${words}</a>`
        : `${words} (<code>docs/${href.replace("../", "")}</code>)`;
    },
  },
});

/** Nothing is sanitised, so the Markdown must be one of the project's own docs. */
export function render(markdown: string): { html: string; headings: string[] } {
  const tokens = marked.lexer(markdown);
  return {
    html: marked.parser(tokens),
    headings: tokens.flatMap((token) =>
      token.type === "heading" && token.depth === 2 ? String(token.text) : [],
    ),
  };
}
