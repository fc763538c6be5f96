# Model-written; no native speaker has checked it.
assent: [a, aceita, aceitar, aceito, agora, aplica, aplicar, aplique, beleza, bem, bom, bora, certeza,
  certo, claro, com, combinado, da, de, deseja, do, e, em, entao, escolho, essa, esse, esta, eu, favor,
  fechado, fico, gostaria, hoje, isso, la, me, meu, minha, muito, o, obrigada, obrigado, oferta, ok, otimo,
  perfeito, pode, por, quer, quero, ser, sim, sua, ta, topo, um, uma, valeu, vamos, vou]
discount: [desconto, abatimento, cento]
mild: [ok, tá bom, está bem, certo]
gift: [grátis, gratuito, metade, pausa, reembolso]
