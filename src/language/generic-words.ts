import { entriesOf, phrasesOf } from './phrases.js';

/** A sentence that opens with one of these points back to something: "It lasts", "This option is". */
export const POINTING_WORDS = new Set(
  phrasesOf(
    `this these that those it its they their such dies(|e|er|es) er sie ce(|t|tte|s|ci|la) est(e|a|o|os|as|es) ess(e|a) isto isso`,
  ),
);

/** Words that name no subject by themselves: "The default value is 5" could stand under any heading. */
export const GENERIC_WORDS = new Set(
  phrasesOf(`default(|s) value(|s) size length limit range number amount level version(|s) release(|s) type setting(|s) option(|s)
    parameter(|s) argument(|s) attribute property field(|s) flag variable function method class module command statement syntax feature
    document manual guide page chapter section article
    extension behavio(r|ur) mode means set used applies available availability supported changed example total
    standard(|wert) wert(|e) größe länge anzahl betrag einstellung feld befehl funktion gilt entsprechend
    défaut valeur(|s) taille longueur nombre montant paramètre champ commande fonction
    defecto predeterminado padrão valor(|es) tamaño tamanho importe opción opção parámetro parâmetro campo comando función função`),
);

/** What a table's cell says for yes and no. One word gives no hint of its language. */
export const ANSWERS = new Map(entriesOf('yes: yes y ja oui sí si sim 是 有 ○; no: no n nein non não 否 无'));
