import type { Language } from '../language.js';

const O = '(o|a|os|as)';

export const spanish: Language = {
  decimalMark: ',',
  ownLetters: /[ñáíóú]/,
  citation: /(?:ley|decreto|orden|directiva|reglamento|\d) de$/,
  phrases: {
    filler:
      'a con por sobre se le les lo que como ha han hay haber ser estar sido también ya aún todavía muy usted favor entonces luego sí',
    article: 'un una',
    determiner: 'el la los las del al este esta estos estas ese esa cada su sus tu tus nuestro nuestra unos unas',
    preposition: 'para de en',
    copula: 'es son está están era fue será serán',
    conjunction: 'y e o u pero si cuando mientras porque aunque sino',

    cardinal: `0: cero; 1: un uno una; 2: dos; 3: tres; 4: cuatro; 5: cinco; 6: seis; 7: siete; 8: ocho; 9: nueve; 10: diez; 11: once;
      12: doce; 13: trece; 14: catorce; 15: quince; 16: diecis(é|e)is; 17: diecisiete; 18: dieciocho; 19: diecinueve; 20: veinte;
      21: veintiun(o|a) veintiún; 22: veintid(ó|o)s; 23: veintitr(é|e)s; 24: veinticuatro; 25: veinticinco; 26: veintis(é|e)is; 27: veintisiete;
      28: veintiocho; 29: veintinueve; 30: treinta; 40: cuarenta; 50: cincuenta; 60: sesenta; 70: setenta; 80: ochenta; 90: noventa;
      100: cien ciento; 200: doscient(os|as); 300: trescient(os|as); 400: cuatrocient(os|as); 500: quinient(os|as);
      600: seiscient(os|as); 700: setecient(os|as); 800: ochocient(os|as); 900: novecient(os|as)`,
    ordinal: `1: primer primer${O}; 2: segund(o|a); 3: tercer tercer(o|a); 4: cuart(o|a); 5: quint(o|a); 6: sext(o|a); 7: séptim(o|a);
      8: octav(o|a); 9: noven(o|a); 10: décim(o|a); 11: undécim(o|a) decimoprimer(|o|a); 12: duodécim(o|a) decimosegund(o|a); 13: decimotercer(|o|a); 14: decimocuart(o|a);
      15: decimoquint(o|a); 16: decimosext(o|a); 17: decimoséptim(o|a); 18: decimoctav(o|a); 19: decimonoven(o|a); 20: vigésim(o|a);
      30: trigésim(o|a)`,
    last: `últim${O}`,
    scale: '12: docena(|s); 1000: mil; 1e6: millón millones; 1e12: billón billones',
    denominator: '2: medi(o|a) mitad; 3: tercio(|s); 4: cuarto(|s); 5: quinto(|s); 8: octavo(|s); 10: décimo(|s)',
    joiner: 'y',
    decimalPoint: 'coma',
    minus: '',
    through: 'a al',
    unlimited: `ilimitad${O} indefinid${O} indefinidamente infinit${O} sin_límite de_por_vida para_siempre`,
    quantifier: `gratis gratuit${O} tod${O} inmediatamente siempre vari(os|as)`,

    unit: `ms: milisegundo(|s); s: segundo(|s); min: minuto(|s) min; h: hora(|s); d: día(|s); week: semana(|s); month: mes(|es);
      quarter: trimestre(|s); semester: semestre(|s); year: año(|s); night: noche(|s); workday: día(|s)_(hábil|hábiles|laborable|laborables);
      calendarDay: día(|s)_natural(|es); mm: milímetro(|s); cm: centímetro(|s); m: metro(|s); km: kilómetro(|s); inch: pulgada(|s);
      mi: milla(|s); m²: metro(|s)_cuadrado(|s); m³: metro(|s)_cúbico(|s); ha: hectárea(|s); ml: mililitro(|s); l: litro(|s);
      tsp: cucharadita(|s); tbsp: cucharada(|s); μg: microgramo(|s); mg: miligramo(|s); g: gramo(|s); kg: kilogramo(|s) kilo(|s);
      t: tonelada(|s); pound: libra(|s); °C: grado(|s)_(celsius|centígrados); °: grado(|s); %: por_ciento; V: voltio(|s); A: amperio(|s);
      W: vatio(|s); kW: kilovatio(|s); bar: bar(|es); EUR: euro(|s); cent: céntimo(|s) centavo(|s); $: dólar(|es); peso: peso(|s);
      times: vez veces`,
    times: '2: doble; 3: triple',
    frequency: `1 d: diari${O} diariamente a_diario; 1 week: semanal(|es|mente); 15 d: quincenal(|es|mente); 1 month: mensual(|es|mente);
      2 month: bimestral(|es|mente); 3 month: trimestral(|es|mente); 6 month: semestral(|es|mente); 1 year: anual(|es|mente)`,
    every: '1: cada por al tod(os|as)_l(os|as)',

    month: `1: enero; 2: febrero; 3: marzo; 4: abril; 5: mayo; 6: junio; 7: julio; 8: agosto; 9: septiembre setiembre; 10: octubre;
      11: noviembre; 12: diciembre`,
    weekday: '1: lunes; 2: martes; 3: miércoles; 4: jueves; 5: viernes; 6: sábado(|s); 7: domingo(|s)',
    dateJoiner: 'de del',
    clockOffset: '',
    namedTime: '0: medianoche; 12: mediodía',
    clock: 'am: a_m de_la_mañana; pm: p_m de_la_tarde',

    negation: 'no sin a_menos_que salvo_que',
    echo: 'nunca jamás ningún ningun(o|a) nada nadie ni tampoco',
    privative: 'faltar carecer evitar impedir salvo excepto solo sólo solamente exento',
    restriction: 'solo sólo solamente únicamente exclusivamente',
    obligation: `must: debe(|n|s|mos|rá|rán); need: obligatori${O} obligatoriamente obligad${O} necesari${O} requerid${O} imprescindible(|s)
      tiene(|n|s)_que tendrá(|n)_que hay_que; should: debería(|n|s) recomendad${O} recomendable(|s) recomienda aconseja aconsejable;
      may: puede(|n|s) podemos podrá(|n) podría(|n) opcional(|es) voluntari${O} facultativ${O} permitid${O} autorizad${O};
      forbidden: prohibid${O} prohíbe(|n)`,
    bound: `less: menos_de (inferior|inferiores)_(a|al) menor(|es)_(de|que) por_debajo; atMost: como_(máximo|mucho) máxim${O} a_lo_sumo o_menos
      igual(|es)_o_inferior(|es)_a menor(|es)_o_igual(|es)_(a|que);
      more: más_de (superior|superiores)_(a|al) mayor(|es)_(de|que) por_encima super(a|an|e|en|ar) exced(e|en|a|er);
      atLeast: al_menos por_lo_menos como_mínimo mínim${O} o_(más|superior) igual(|es)_o_superior(|es)_a mayor(|es)_o_igual(|es)_(a|que);
      exactly: exactamente;
      before: antes a_más_tardar; after: después tras o_posterior`,
    looseBound: 'atMost: hasta; before: dentro_de hasta_el; after: desde a_partir_(de|del)',
    idiom:
      'no_(solo|sólo|solamente|obstante) o_no sin_(embargo|duda|perjuicio) por_medio medio_ambiente a_la_vez cada_un(o|a) una_vez_que',

    label: `sección secciones capítulo(|s) cap artículo(|s) art apartado(|s) párrafo(|s) anexo(|s) apéndice figura(|s) fig tabla(|s) página(|s)
      pág(|s) cláusula(|s) inciso núm ref rfc commit`,
    looseLabel:
      'paso(|s) parte punto nota línea cuadro título libro ejemplo ticket incidencia pedido factura expediente formulario ley decreto',
    division: 'párrafo(|s) apartado(|s) inciso(|s)',
    pointer: 'véase ver',
    model: 'modelo(|s) serie referencia',
    grade: 'clase nivel tipo talla categoría zona grupo grado',
    version: 'versión versiones edición',
    document: 'documento manual guía página',
    stamp:
      'copyright última_(actualización|modificación|revisión) actualizad(o|a) publicad(o|a) impreso revisad(o|a) fecha_de_publicación',

    condition: 'si cuando sin',
    relative: 'que quien(|es)',
    example: 'ejemplo(|s) ej supongamos',
    figure:
      'defecto predeterminad(o|a) límite(|s) cuota(|s) plazo(|s) tarifa(|s) precio(|s) cost(e|o) importe tasa tamaño duración edad válid(o|a)',
    generalTitle: 'ayuda preguntas condiciones términos reglamento bienvenida resumen información guía manual',
    outcome: 'ver encontrar aparecer mostrar parecer funcionar',
    novelty: 'ahora actualmente todavía aún',
    street: 'calle avenida plaza',
    telephone: 'tel teléfono fax llame',
    registration: 'cif nif',
  },
  endings: 'ando iendo ad id ar er ir an en a e o s',
  negativePrefix:
    /^(?:des(?!cubr|crib|pach|tin|cans|emp)|(?:in|im(?=[bp])|i(?=l)|ir(?=r))(?!flamab|diferen|form[ea](?!l)|port|tens)(?=.{2,}(?:ble|iv[oa]|nte|al|ct[oa]|et[oa]|[ai]d[oa]|il|ar|ur[oa]|ari[oa]|it[oa]|az|st[oa])(?:e?s)?$))/,
  opposites: `verdadero true / falso false; sí / no; siempre / nunca; activar habilitar / desactivar deshabilitar inhabilitar;
    encender enciende / apagar apague; permitir autorizar aceptar aprobar aprueba admitir conceder / prohibir prohíbe rechazar denegar deniega bloquear;
    incluir incluye incluido / excluir excluye excluido; abrir abierto / cerrar cierra; iniciar arrancar comenzar / detener detiene parar;
    válido / nulo; presente / ausente; aumentar subir / disminuir disminuye reducir reduzca bajar; apretar apriete / aflojar; añadir agregar / quitar eliminar;
    mostrar muestra visible / ocultar; público / privado confidencial; automático automáticamente / manual manualmente; positivo / negativo;
    conservar guardar / borrar eliminar destruir desechar; lleno / vacío; seguro / peligroso; sujeto / exento`,
  synonyms: `tarifa cuota precio coste costo; empleado trabajador; aparato dispositivo equipo máquina; empresa compañía; contrato acuerdo;
    plazo período periodo; importe cantidad monto; vehículo coche; comprobar compruebe verificar verifique revisar`,
};
