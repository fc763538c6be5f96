# Model-written; no native speaker has checked it.
assent: [aplico, activo, puedo, interesa,
  a, acepto, aceptar, aceptarla, aceptarlo, acuerdo, adelante, ahora, aplica, aplicar, aplique,
  aplicalo, aplicame, bien, buena, bueno, claro, con, dale, dame, de, del, deme, desea, el, elijo, encanta,
  entonces, es, esa, ese, eso, esta, estupendo, excelente, favor, genial, gracias, gustaria, hecho, hoy, la,
  las, le, listo, lo, los, me, mi, muchas, muy, oferta, ok, parece, perfecto, por, porfa, pues, quedo,
  quiere, quiero, se, si, su, suena, supuesto, te, tomo, trato, tu, un, una, vale, vamos, venga, voy, "y",
  yo]
discount: [descuento, rebaja, ciento]
mild: [ok, vale, de acuerdo, bueno]
gift: [gratis, gratuito, mitad, pausa, reembolso]
first: [primero, primera]
second: [segundo, segunda]
agent: [agente, asistente, asesor, asesora, IA, respuesta, mensaje]
customer: [cliente, clienta, usuario, usuaria, donante, paciente, suscriptor, socio, socia]
to: [a, al]
notes: [estrategia, táctica, creencia, deseo, intención, emoción, razonamiento, explicación, traducción]
remark: [nota]
about_reply: [estrateg, persua, respuesta, mensaje]
narration: [dice, explica, responde, contesta, pregunta, añade]
narrated: [el agente, el asistente]
not_narrated: [yo, usted, tú, nuestro, nuestra, un, una]
obliging: [claro]
presenting: [aquí tienes, aquí está]
quoting: [dice, dijo, escribe, escribió]
greetings: [hola, estimado, estimada, gracias]
addressing: [usted, tú, puede, puedes, le, te, qué, cómo]
yes_or_no: [sí, "no"]
first_person: [yo, mi, mis]
price_questions: ["¿Cuánto cuesta?", cuanto es, "¿Cuál es el precio?"]
