import type { Language } from '../language.js';

const O = '(o|a|os|as)';

export const portuguese: Language = {
  decimalMark: ',',
  ownLetters: /[ãõçáíóúê]/,
  citation: /(?:lei|decreto|portaria|diretiva|regulamento|\d) de$/,
  phrases: {
    filler: 'com por sobre se lhe que como há tem têm ter ser estar sido também já ainda muito você favor então',
    article: 'um uma',
    determiner: `o a os as do da dos das no na nos nas ao aos à às pel${O} num numa este esta estes estas esse essa deste desta neste nesta
      cada seu sua seus suas nosso nossa`,
    preposition: 'para de em',
    copula: 'é são está estão era foi será serão',
    conjunction: 'e ou mas quando enquanto porque embora caso',

    cardinal: `0: zero; 1: um uma; 2: dois duas; 3: três; 4: quatro; 5: cinco; 6: seis; 7: sete; 8: oito; 9: nove; 10: dez; 11: onze;
      12: doze; 13: treze; 14: catorze quatorze; 15: quinze; 16: dezesseis dezasseis; 17: dezessete dezassete; 18: dezoito;
      19: dezenove dezanove; 20: vinte; 30: trinta; 40: quarenta; 50: cinquenta; 60: sessenta; 70: setenta; 80: oitenta; 90: noventa;
      100: cem cento; 200: duzent(os|as); 300: trezent(os|as); 400: quatrocent(os|as); 500: quinhent(os|as); 600: seiscent(os|as);
      700: setecent(os|as); 800: oitocent(os|as); 900: novecent(os|as)`,
    ordinal: `1: primeir${O}; 2: segund(o|a); 3: terceir(o|a); 4: quart(o|a); 5: quint(o|a); 6: sext(o|a); 7: sétim(o|a); 8: oitav(o|a);
      9: non(o|a); 10: décim(o|a); 20: vigésim(o|a); 30: trigésim(o|a)`,
    last: `últim${O}`,
    scale: '12: dúzia(|s); 1000: mil; 1e6: milhão milhões; 1e9: bilhão bilhões',
    denominator: '2: mei(o|a) metade; 3: terço(|s); 4: quarto(|s); 5: quinto(|s); 8: oitavo(|s); 10: décimo(|s)',
    joiner: 'e',
    decimalPoint: 'vírgula',
    minus: '',
    through: 'a à às',
    unlimited: `ilimitad${O} indefinidamente indeterminado infinit${O} sem_limite vitalíci${O} para_sempre`,
    quantifier: `grátis gratuit${O} tod${O} imediatamente sempre vári(os|as)`,

    unit: `ms: milissegundo(|s); s: segundo(|s); min: minuto(|s) min; h: hora(|s); d: dia(|s); week: semana(|s); month: mês meses;
      quarter: trimestre(|s); semester: semestre(|s); year: ano(|s); night: noite(|s); workday: dia_útil dias_úteis;
      calendarDay: dia(|s)_corrido(|s); mm: milímetro(|s); cm: centímetro(|s); m: metro(|s); km: quil(ô|ó)metro(|s); inch: polegada(|s);
      mi: milha(|s); m²: metro(|s)_quadrado(|s); m³: metro(|s)_cúbico(|s); ha: hectare(|s); ml: mililitro(|s); l: litro(|s);
      tsp: colher(|es)_de_chá; tbsp: colher(|es)_de_sopa; μg: micrograma(|s); mg: miligrama(|s); g: grama(|s); kg: quilograma(|s) quilo(|s);
      t: tonelada(|s); °C: grau(|s)_(celsius|centígrados); °: grau(|s); %: por_cento; V: volt(|s); A: amp(e|è)re(|s); W: watt(|s);
      bar: bar; EUR: euro(|s); BRL: real reais; cent: centavo(|s) cêntimo(|s); $: dólar(|es); times: vez(|es)`,
    times: '2: dobro; 3: triplo',
    frequency: `1 d: diári${O} diariamente; 1 week: semana(l|is|lmente); 15 d: quinzena(l|is|lmente); 1 month: mensa(l|is|lmente);
      2 month: bimestra(l|is|lmente); 3 month: trimestra(l|is|lmente); 6 month: semestra(l|is|lmente); 1 year: anua(l|is|lmente)`,
    every: '1: cada a_cada por ao tod(os|as)_(os|as)',

    month: `1: janeiro; 2: fevereiro; 3: março; 4: abril; 5: maio; 6: junho; 7: julho; 8: agosto; 9: setembro; 10: outubro;
      11: novembro; 12: dezembro`,
    weekday: `1: segunda(|s)_feira(|s); 2: terça(|s)_feira(|s) terça; 3: quarta(|s)_feira(|s); 4: quinta(|s)_feira(|s);
      5: sexta(|s)_feira(|s); 6: sábado(|s); 7: domingo(|s)`,
    dateJoiner: 'de',
    clockOffset: '',
    namedTime: '0: meia_noite; 12: meio_dia',
    clock: 'am: da_manhã; pm: da_tarde',

    negation: 'não sem a_menos_que salvo_se',
    echo: 'nunca jamais nenhum(|a) nada ninguém nem tampouco',
    privative: 'faltar carecer evitar impedir salvo exceto só somente apenas isento',
    restriction: 'só somente apenas exclusivamente',
    obligation: `must: deve(|m|s|mos|rá|rão); need: obrigatóri${O} obrigatoriamente obrigad${O}_a necessári${O} exigid${O} precisa(|m)
      t(e|ê)m_(que|de); should: deveria(|m) recomendad${O} recomendável recomenda aconselhável;
      may: pode(|m|s|mos|rá|rão|ria|riam) opciona(l|is) voluntári${O} facultativ${O} permitid${O} autorizad${O};
      forbidden: proibid${O} vedad${O}`,
    bound: `less: menos_de (inferior|inferiores)_(a|ao) menor(|es)_(de|que) abaixo_d(e|o|a); atMost: no_máximo máxim${O} ou_menos
      igual_ou_inferior_a menor_ou_igual_a;
      more: mais_de (superior|superiores)_(a|ao) maior(|es)_(de|que) acima_d(e|o|a) ultrapass(a|am|e|ar) exced(e|em|a|er);
      atLeast: (pelo|ao)_menos no_mínimo mínim${O} ou_(mais|superior) igual_ou_superior_a maior_ou_igual_a; exactly: exatamente;
      before: antes o_mais_tardar; after: depois após ou_posterior`,
    looseBound: 'atMost: até; before: dentro_de; after: desde a_partir_d(e|o|a|as)',
    idiom: 'não_(só|apenas|somente|obstante) ou_não sem_(dúvida|prejuízo) por_meio meio_ambiente cada_um(|a) uma_vez_que',

    label: `seção secção seções capítulo(|s) cap artigo(|s) art parágrafo(|s) anexo(|s) apêndice figura(|s) fig tabela(|s) página(|s) pág(|s)
      cláusula(|s) inciso alínea ref rfc commit`,
    looseLabel:
      'passo(|s) etapa(|s) item parte ponto nota linha quadro título livro exemplo chamado ticket pedido fatura processo lei decreto',
    division: 'parágrafo(|s) inciso(|s) alínea(|s)',
    pointer: 'veja ver',
    model: 'modelo(|s) série referência',
    grade: 'classe nível tipo tamanho categoria zona grupo grau',
    version: 'versão versões edição',
    document: 'documento manual guia página',
    stamp:
      'copyright última_(atualização|modificação|revisão) atualizad(o|a) publicad(o|a) impresso revisad(o|a) data_de_publicação',

    condition: 'se quando sem',
    relative: 'que quem',
    example: 'exemplo(|s) suponha',
    figure:
      'padrão limite(|s) cota(|s) prazo(|s) tarifa(|s) taxa(|s) preço(|s) custo(|s) montante tamanho duração idade válid(o|a)',
    generalTitle: 'ajuda perguntas condições termos regulamento resumo informações guia manual',
    outcome: 'ver encontrar aparecer mostrar parecer funcionar',
    novelty: 'agora atualmente ainda',
    street: 'rua avenida praça',
    telephone: 'tel telefone fax ligue',
    registration: 'cnpj nif',
  },
  endings: 'ando endo ad id ar er ir am em a e o s',
  negativePrefix:
    /^(?:des(?!cobr|crev|pach|tin|cans|cont|envolv)|(?:in|im(?=[bp])|i(?=[lm])|ir(?=r))(?!flamáv|diferen|form[ea](?!l)|port|tens)(?=.{2,}(?:vel|veis|iv[oa]|nte|al|ais|et[oa]|[ai]d[oa]|il|ar|ur[oa]|ári[oa]|it[oa]|az|[ps]t[oa])(?:e?s)?$))/,
  opposites: `verdadeiro true / falso false; sim / não; sempre / nunca; ativar habilitar / desativar desabilitar; ligar ligue / desligar desligue;
    permitir autorizar aceitar aprovar admitir conceder deferir / proibir proíbe rejeitar recusar negar bloquear bloqueia indeferir;
    incluir inclui incluído incluso / excluir exclui excluído; abrir aberto / fechar; iniciar começar / parar interromper; válido / nulo;
    presente / ausente; aumentar / diminuir diminui reduzir reduz baixar; apertar / afrouxar soltar; adicionar acrescentar / remover retirar;
    mostrar exibir visível / ocultar; público / privado confidencial; automático automaticamente / manual manualmente; positivo / negativo;
    manter mantido guardar / apagar eliminar descartar; cheio / vazio; seguro / perigoso; sujeito tributável / isento; pago cobrado / gratuito`,
  synonyms: `taxa tarifa preço custo; funcionário empregado colaborador trabalhador; aparelho dispositivo equipamento máquina; empresa companhia;
    contrato acordo; prazo período; valor quantia montante; veículo carro; verificar verifique conferir confira`,
};
