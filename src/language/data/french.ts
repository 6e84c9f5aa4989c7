import type { Language } from '../language.js';

const ES = '(|e|s|es)';

export const french: Language = {
  decimalMark: ',',
  ownLetters: /[èêëîïùûœç]/,
  citation:
    /(?:(?:loi|décret|arrêté|ordonnance|directive|règlement|convention|circulaire|instruction|avenant)(?: \S+)?|cassation|état|\d) du$/,
  phrases: {
    filler: `à a ont avoir être été avec par sur se s il elle ils elles on nous vous y qui que qu dont ne n c d j aussi également encore
      déjà très alors puis veuillez lors`,
    article: 'un une',
    determiner: 'le la les l du des au aux ce cet cette ces chaque son sa ses leur leurs votre vos notre nos',
    preposition: 'pour de en dans chez',
    copula: 'est sont était étaient sera seront',
    conjunction: 'et ou mais si lorsque lorsqu quand car',

    cardinal: `0: zéro; 1: un une; 2: deux; 3: trois; 4: quatre; 5: cinq; 6: six; 7: sept; 8: huit; 9: neuf; 10: dix; 11: onze;
      12: douze; 13: treize; 14: quatorze; 15: quinze; 16: seize; 17: dix_sept; 18: dix_huit; 19: dix_neuf; 20: vingt; 30: trente;
      40: quarante; 50: cinquante; 60: soixante; 70: septante; 80: quatre_vingt(|s) huitante octante; 90: nonante`,
    ordinal: `1: premier(|s) première(|s) unième; 2: deuxième second; 3: troisième; 4: quatrième; 5: cinquième; 6: sixième;
      7: septième; 8: huitième; 9: neuvième; 10: dixième; 11: onzième; 12: douzième; 13: treizième; 14: quatorzième; 15: quinzième;
      16: seizième; 17: dix_septième; 18: dix_huitième; 19: dix_neuvième; 20: vingtième; 30: trentième; 40: quarantième;
      50: cinquantième; 60: soixantième; 80: quatre_vingtième; 100: centième; 1000: millième`,
    last: 'dernier(|s) dernière(|s)',
    scale: '12: douzaine(|s); 100: cent(|s); 1000: mille; 1e6: million(|s); 1e9: milliard(|s)',
    denominator: '2: demi(|e) moitié; 3: tiers; 4: quart(|s); 5: cinquième(|s); 6: sixième(|s); 8: huitième(|s); 10: dixième(|s)',
    joiner: 'et',
    decimalPoint: 'virgule',
    minus: '',
    through: 'à au',
    unlimited: `illimité${ES} indéfiniment infini${ES} sans_limite à_vie indéterminée`,
    quantifier: `gratuit${ES} gratuitement tous toutes immédiatement toujours plusieurs totalité`,

    unit: `ms: milliseconde(|s); s: seconde(|s); min: minute(|s) min mn; h: heure(|s); d: jour(|s) journée(|s); week: semaine(|s);
      month: mois; quarter: trimestre(|s); semester: semestre(|s); year: an(|s) année(|s); night: nuit(|s); workday: jour(|s)_ouvré(|s);
      weekday: jour(|s)_ouvrable(|s); calendarDay: jour(|s)_calendaire(|s); mm: millimètre(|s); cm: centimètre(|s); m: mètre(|s);
      km: kilomètre(|s); inch: pouce(|s); m²: mètre(|s)_carré(|s); m³: mètre(|s)_cube(|s); ha: hectare(|s); ml: millilitre(|s);
      cl: centilitre(|s); l: litre(|s); tsp: cuillère(|s)_à_café; tbsp: cuillère(|s)_à_soupe; μg: microgramme(|s); mg: milligramme(|s);
      g: gramme(|s); kg: kilogramme(|s) kilo(|s); t: tonne(|s); °C: degré(|s)_celsius; °: degré(|s); %: pour_cent pourcent;
      B: octet(|s); kB: ko; MB: mo; GB: go; TB: to; V: volt(|s); A: ampère(|s); W: watt(|s); kW: kilowatt(|s); bar: bar(|s);
      EUR: euro(|s); cent: centime(|s); $: dollar(|s); CHF: franc(|s)_suisse(|s); times: fois`,
    times: '2: double; 3: triple',
    frequency: `1 d: quotidien(|ne|s|nes|nement); 1 week: hebdomadaire(|s|ment); 1 month: mensuel(|le|s|les|lement);
      3 month: trimestriel(|le|s|les|lement); 6 month: semestriel(|le|s|les|lement); 1 year: annuel(|le|s|les|lement)`,
    every: '1: par chaque tou(s|tes)_les',

    month: `1: janvier janv; 2: février févr; 3: mars; 4: avril avr; 5: mai; 6: juin; 7: juillet juil; 8: août; 9: septembre;
      10: octobre oct; 11: novembre nov; 12: décembre déc`,
    weekday: '1: lundi(|s); 2: mardi(|s); 3: mercredi(|s); 4: jeudi(|s); 5: vendredi(|s); 6: samedi(|s); 7: dimanche(|s)',
    dateJoiner: '',
    clockOffset: '',
    namedTime: '0: minuit; 12: midi',
    clock: '',

    negation: 'pas non jamais aucun(|e|ement) rien sans nul(|le|lement) guère sauf_si à_moins_(que|qu)',
    echo: 'ne n ni',
    privative: 'manquer éviter empêcher refuser sauf hors seulement uniquement dépourvu exempt',
    restriction: 'seulement uniquement exclusivement',
    obligation: `must: doit doivent devez devons dois devra devront devrez faut faudra; need: obligatoire(|s|ment) requis(|e|es)
      exigé${ES} nécessaire(|s) obligé${ES} tenu${ES}_(de|d) impératif; should: devrait devraient devriez faudrait recommandé${ES}
      conseillé${ES}; may: peut peuvent pouvez pouvons peux pourra pourront pourrez pourrait facultati(f|fs|ve|ves) optionnel(|le|s|les)
      autorisé${ES} permis(|e|es); forbidden: interdit${ES} défendu${ES} prohibé${ES}`,
    bound: `less: moins_(de|d) inférieur${ES}_(à|au) en_dessous; atMost: au_plus maximum maxima(l|le|les|ux) max ou_moins
      inférieur${ES}_ou_éga(l|le|les|ux)_à; more: supérieur${ES}_(à|au) au_(dessus|delà) dépass(e|ent|er|ant) excéd(er|ant) excède(|nt);
      atLeast: au_moins minimum minima(l|le|les|ux) ou_plus supérieur${ES}_ou_éga(l|le|les|ux)_à; exactly: exactement;
      before: avant au_plus_tard; after: après au_plus_tôt ou_ultérieure`,
    looseBound: 'more: plus_(de|d); atMost: jusqu_à; before: jusqu_au d_ici sous; after: à_(partir|compter)_(de|du|d) dès depuis',
    idiom: '(non|pas)_seulement ou_(non|pas) sans_doute pas_à_pas peut_être n_importe d_après à_la_fois l_un(|e)',

    label: `section(|s) chapitre(|s) chap article(|s) art alinéa(|s) al paragraphe(|s) annexe(|s) figure(|s) fig tableau(|x) page(|s) p
      étape(|s) clause(|s) schéma réf rfc commit`,
    looseLabel: 'partie point note ligne colonne titre livre exemple ticket dossier commande facture formulaire',
    division: 'alinéa(|s) paragraphe(|s) tiret(|s)',
    pointer: 'voir cf',
    model: 'modèle(|s) série référence',
    grade: 'classe niveau type taille catégorie zone groupe indice',
    version: 'version(|s) édition',
    document: 'document manuel guide page notice',
    stamp: `copyright mis(|e)_à_jour dernière_(modification|révision) publié${ES} imprimé${ES} révisé${ES} modifié${ES} consulté${ES}
      date_de_publication`,

    condition: 'si lorsque quand sans',
    relative: 'qui que dont',
    example: 'exemple(|s) ex supposons',
    figure:
      'défaut limit(e|es|é|ée) plafond(|s) seuil(|s) délai(|s) tarif(|s) prix coût(|s) montant(|s) taux durée âge préavis valable',
    generalTitle: 'aide faq questions conditions règlement bienvenue présentation résumé informations guide manuel livret',
    outcome: 'voir constater trouver apparaître afficher sembler arriver',
    novelty: 'désormais dorénavant actuellement maintenant encore',
    street: 'rue avenue boulevard quai allée impasse chemin',
    telephone: 'tél tel téléphone fax appelez',
    registration: 'siren siret rcs',
  },
  endings: 'ent ant ez er ir ée é e s',
  negativePrefix:
    /^(?:non|dés(?=[aeéiouh])|dé(?!pass|termin|montr|livr|pos|clar|fin|nomm|tenir|velop|cri|coup|part|roul|lai|pens|fend)|mal(?=.{5})|(?:in|im(?=[bmp])|il(?=l)|ir(?=r))(?!flammab|différ|form[ea](?!l)|port|tens)(?=.{2,}(?:ble|if|ive|ent|ant|al|el|ct|et|ète|ide|ile|ier|ière|é|u|is)(?:le)?e?s?$))/,
  opposites: `vrai true / faux fausse false; oui / non; toujours / jamais; activer / désactiver; allumer / éteindre éteint éteignez;
    autoriser permettre permet permis accepter accorder approuver admis / interdire interdit refuser rejeter rejette bloquer;
    inclure inclus inclut compris comprend / exclure exclu exclut hors; ouvrir ouvert ouvre / fermer; démarrer commencer / arrêter;
    valable valide / nul nulle caduc; présent / absent; augmenter / diminuer réduire réduit baisser; serrer / desserrer; ajouter / retirer supprimer;
    afficher visible / masquer cacher; public publique / privé confidentiel; automatique automatiquement / manuel manuelle manuellement;
    positif positive / négatif négative; payant / gratuit; conserver garder / supprimer effacer détruire détruit jeter; réussir réussi / échouer;
    plein / vide; conseiller recommander / déconseiller; imposable / exonéré`,
  synonyms: `frais coût prix tarif; salarié employé collaborateur; appareil machine; société entreprise; contrat accord; délai durée période;
    montant somme; véhicule voiture; vérifier contrôler`,
};
