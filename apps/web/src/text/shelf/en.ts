export const en = {
  firstName: "My bot",
  choose: "Open bot",
  menu: "My bots",
  name: "The bot's name",
  rename: "Rename",
  copy: "Make a copy",
  download: "Download",
  upload: "From a file",
  newBot: "New bot",
  remove: "Delete",
  removeWarning: "Delete {{name}} and all its versions? You cannot undo this.",
  dismiss: "Close the message",
  full: "You can have up to {{most}} bots. Delete one to add another.",
  tooLarge:
    "This code is too long: a bot can have up to {{most}} KB. Make it shorter. Until then it stays only on this computer.",
  state: {
    here: "Saved on this PC",
    unsaved: "Not saved",
  },
  about: {
    here: "Your bots are saved in this browser as you type.",
    unsaved:
      "The browser cannot save your code: its storage is full or blocked. Download your bot before you close this page.",
  },
  versions: {
    title: "Versions",
    choose: "Version",
    preview: "The code of this version",
    same: "same as now",
    lines: { one: "{{count}} line", other: "{{count}} lines" },
    restore: "Go back to this version",
    safe: "Marked lines are not in your code now. If you go back, your present code becomes a version too.",
    none: "This bot has no versions yet.",
    rule: "A version is saved on each Run, and every few minutes while you type. A bot keeps up to {{most}}: many new ones and a few old ones. A very long bot keeps fewer.",
  },
  file: {
    kind: "{{name}} is not a Python or JavaScript file. Choose a file that ends with .py, .js or .mjs.",
    typescript: "{{name}} is TypeScript. Only Python and JavaScript run here.",
    large: "{{name}} is too large. A bot can have up to {{most}} KB.",
    empty: "{{name}} is empty. Save it in your editor, and try again.",
    notText: "{{name}} is not plain text. Save your code as text in UTF-8.",
    richText: "{{name}} is a document with formatting. Save your code as plain text.",
    encoding:
      "The letters in {{name}} are not saved as UTF-8. In your editor, choose Save as, and then the encoding UTF-8.",
    unreadable: "The browser cannot read {{name}}. If it is a folder, choose the file inside it.",
  },
};
