// Short obscene words occur by chance in the names of people all over the world. So each root is sorted by where it
// may match, and there is no list of innocent names. A word that is mostly met as a name, such as Semen or Hui, is
// left out. An entry may use (a|b) and ? as in a regular expression.

export interface Obscenities {
  /** These roots are long or odd enough to be refused anywhere. */
  readonly anywhere: string;
  /** These roots are refused at the start of a word, with any ending. */
  readonly starts: string;
  /** These are refused only as whole words, or joined with each other or with `partners`. */
  readonly words: string;
  /** These harmless words often make an insult together with one of `words`. */
  readonly partners: string;
  /** Lists what people type in place of a letter. */
  readonly disguises: Readonly<Record<string, string>>;
}

/** Has English, and Russian in Latin letters. */
export const LATIN: Obscenities = {
  anywhere: `
    (f|ph)(u|v)ck bitch biatch nigger faggot whore (ass|arse)hole (blow|hand|lube)job cocksuck bollock jizz orgasm
    mast(u|e)rbat ejaculat gangbang deepthroat buttplug fellatio bea?stiality hentai doggystyle chingchong
    jerkoff fingerbang bulldyke pizd pid(o|a)ras dolbo(y|j)?(e|o)b shl(y|j|i)u(k?h|x)`,
  starts: `
    f(c|cu)k fuk(er|ing) nigga porno wank(er|ing) shit(ty|ter|ting|post) retarded
    bl(y|j)a(t|d) pidor zalupa mudak mudila (k?h|x)u(y|i|j)lo (k?h|x)uesos zaeb(al|is) (y|j)eb(at|al|lan)`,
  words: `
    (anal|anus|arse|ass|bastard|boob|boobie|chink|cock|cuck|cum|cunt|dick|dildo|fag|incest)(s|z)?
    (penis|piss|porn|prick|rape|rapist|retard|shit|slut|tit|turd|twat|vagina|wank)(s|z)?
    puss(y|ies) titt(y|ies) slutty piss(ed|ing) sexy? org(y|ies) tranny fisting fuq
    (s|c)(u|y)ka bl(y|j)a(t|d) xy(u|i|y) (x|kh)u(y|j) xui (na|po)(k?h|x)u(y|i|j) u?eb(lan|at|ok) pidar`,
  partners: `
    big my your ur the mr x bull horse dog dumb jack holy dip fat hot little suck eat lick kiss kick
    head hole face bag lord king master sucker licker eater lover boy girl hub star shot wipe stain hat off slayer`,
  disguises: { a: "4@*", e: "3*", g: "9", i: "1!|*", l: "1|", o: "0*", s: "5$", t: "7", u: "*" },
};

const PREFIX = "(за|на|по|вы|у|до|о|ни|не|про|при|пере|(от|раз|под|с|в)(ъ|ь))?";

export const CYRILLIC: Obscenities = {
  anywhere: "пизд залуп г(а|о)ндон пид(о|а)рас долбо(е|й?о)б шлюх мудак мудил мудозвон хуесос (на|по)хуй",
  starts: `${PREFIX}(ху(й|е|я|и|ю)|еб(а|л|у|н|и|о|ы|ет)|бля(д|т)|дроч) ахуе пид(о|а)р говн дерьм жоп трахат`,
  words: "сук(а|и) сучк(а|и) бля(д|т)ь? бля еб педик секс сиськи",
  partners: "ты я вы",
  disguises: {
    а: "a@*",
    б: "6",
    в: "b",
    д: "d",
    е: "eё*",
    з: "3z",
    и: "uiі*",
    й: "иui",
    к: "k",
    м: "m",
    н: "h",
    о: "o0*",
    п: "n",
    р: "p",
    с: "c",
    т: "t",
    у: "y*",
    х: "x",
    я: "*",
  },
};
