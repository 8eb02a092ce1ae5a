export const en = {
  sections: {
    best: "Follows the closest public match, and moves on by itself.",
    replay: "Plays a saved .zmeika file. The file stays on your device.",
    records: "Records",
    recordsAbout: "The best scores in classic Snake and other kinds of game.",
    ladder: "Play rated matches, and climb the table.",
    tournaments: "Enter a tournament, or organise your own.",
    workshop: "Python or JavaScript, with lessons from the first step.",
    editor: "Draw walls and hunters, and play on your map with friends.",
    classes: "Classes",
    classesAbout: "Teach a class, or join one with its code.",
    guide: "Guide",
    guideAbout: "What a bot sees, and how it answers.",
    noDatabase: "This server keeps no results, so it has no ladder, tournaments or records.",
  },
};
