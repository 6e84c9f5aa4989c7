// Words that often end a sentence ("no", "etc", "min", "sat") are left out, since a missed cut joins two statements.
const BY_LANGUAGE = {
  english: `mr mrs ms dr prof sr jr st ste mt messrs rev hon capt lt sgt fig figs eq eqn tab tbl sec sect ch chap para paras art arts cl
    app appx vol vols pp p pg nos ref refs ver e.g i.e cf vs viz approx appr ca incl excl dept est esp resp u.s u.k u.s.c a.k.a ph.d
    jan feb mar apr jun jul aug sep sept oct nov dec mon tue tues thu thur thurs fri`,
  german: `abs nr nrn buchst ziff kap abb anl anh bd abl bgbl gmbl rn rz lit z.b d.h u.a i.d.r i.v.m i.s.d u.u z.t o.g bzw ggf vgl inkl exkl
    zzgl abzgl evtl gem sog bspw bzgl einschl mind mio mrd tsd hr fr str tel okt dez`,
  french: 'mme mlle mm env chap al éd réf tél p.ex c.-à-d janv févr avr juil déc',
  spanish: 'sra srta dra ud uds pág págs núm cap apdo aprox p.ej ej ee.uu avda ene abr dic',
  portuguese: 'exmo exma av pág n.º fev',
};

/** Lower-case and without the last dot, which ends no sentence. */
export const ABBREVIATIONS: Set<string> = new Set(Object.values(BY_LANGUAGE).join(' ').split(/\s+/));
