# Model-written; no native speaker has checked it.
assent: [a, acepto, aceptar, aceptarla, aceptarlo, acuerdo, adelante, ahora, aplica, aplicar, aplique,
  aplicalo, aplicame, bien, buena, bueno, claro, con, dale, dame, de, del, deme, desea, el, elijo, encanta,
  entonces, es, esa, ese, eso, esta, estupendo, excelente, favor, genial, gracias, gustaria, hecho, hoy, la,
  las, le, listo, lo, los, me, mi, muchas, muy, oferta, ok, parece, perfecto, por, porfa, pues, quedo,
  quiere, quiero, se, si, su, suena, supuesto, te, tomo, trato, tu, un, una, vale, vamos, venga, voy, "y",
  yo]
discount: [descuento, rebaja, ciento]
mild: [ok, vale, de acuerdo, bueno]
gift: [gratis, gratuito, mitad, pausa, reembolso]
