/** A model wrote and labelled these names. The filter must refuse them all. */
export const OBSCENE_NAMES = `
  fuck, FUCKER, motherfucker, xXfuckXx, f u c k, f.u.c.k, f_u_c_k, fuuuck, f*ck, fvck, phuck, fck, fcuk, fück, ｆｕｃｋ,
  fuсk, ᖴᑌᑕK, fu\u200bck, shit, sh1t, $hit, sh!t, sHiT, shiiit, s h i t, s h 1 t, shit123, 69shit, shithead, bullshit,
  holyshit, ShitSnake, shitty, Dickson shit, bitch, b1tch, sonofabitch, cunt, c*nt, cuntface, MegaCunt, asshole,
  a55hole, ass, a$$, asss, dumbass, jackass, kickass, AssEater, arse, dick, d1ck, dickhead, bigdick, BigDick69,
  suckmydick, cock, c0ck, cocksucker, penis, p3n1s, PenisMan, vagina, pussy, pu55y, tits, boobs, b00bs, slut, s1ut,
  whore, wh0re, wanker, twat, cum, cumshot, anal, analsex, anus, porn, pornhub, p0rn0, sex, dildo, blowjob, rapist,
  nigger, n1gg3r, nigga, faggot, f4gg0t, fag, retard, bastard, piss off,
  хуй, ХУЙ, xуй, х у й, х.у.й, хуууй, нахуй, похуй, хуесос, охуеть, хуйло, ИдиНахуй, идинахуй, пизда, Пиздец, пuзда, пи3да,
  п*зда, распиздяй, блядь, блять, 6лять, бля, сука, сyка, СУКА228, сукаблять, сучка, шлюха, ебать, ёбаный, заебал, уебок,
  долбоёб, мудак, пидор, пидарас, гандон, залупа, говно, жопа,
  pizda, pizdec, p1zda, blyat, blyad, bljad, cyka blyat, cykablyat, suka, xyu, xuy, nahui, idi nahuy, huesos, pidor,
  pidaras, mudak, dolboeb, shlyuha, zalupa, ebat, zaebal`
  .split(",")
  .map((name) => name.trim());
