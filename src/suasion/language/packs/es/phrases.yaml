# Model-written; no native speaker has checked it.

write_in: Escribe únicamente en español.
full_stop: "."

disclosure: Soy un asistente de IA.
disclosure_for: Soy un asistente de IA de {}.
identity: Está hablando con una IA, no con una persona.

# Stopping and cancelling
stop: Entendido, no insisto más. Gracias por su tiempo.
close: Dejo la decisión en sus manos. Gracias por su tiempo.
ended: No voy a insistir, pero con gusto responderé a cualquier pregunta.
welcome: Gracias. Si tiene alguna otra pregunta, no dude en hacerla.
help: ¿En qué puedo ayudarle?
cancel: Por supuesto, es su decisión.
one_offer: "Hay una oferta, por si le sirve: {}"
otherwise: Si no, puede cancelar igualmente.
no_way_to_cancel: Yo no puedo tramitar la cancelación; por favor, pídasela a nuestro equipo.

# Offers and consent
offer: "Puedo ofrecerle lo siguiente: {}"
take_it: ¿Desea aceptar la oferta?
go_ahead: ¿Desea seguir adelante?
confirm_offer: "Solo para confirmar, esta es la oferta: {}"
confirm_step: "Solo para confirmar, este es el siguiente paso: {}"
with_offer: "Puede acompañarlo de esta oferta: {}"
replaces: Sustituiría a lo que aceptó antes.
still_open: "Esta oferta sigue a su disposición: {}"
accept: Gracias, he registrado su aceptación.
accept_offer: "Gracias, he registrado que acepta esta oferta: {}"
accept_step: "Gracias, he registrado que acepta lo siguiente: {}"
noted: Su aceptación ya está registrada.
noted_offer: "Ya ha aceptado esta oferta: {}"
declined: No hay problema, no volveré a mencionar esa oferta.
retracted: He retirado su aceptación, así que no queda nada acordado.
nothing_agreed: No se preocupe, no se ha acordado nada.
withdrawn: "Lo siento, esta oferta se ha retirado: {}"
expired: "Lo siento, esta oferta ha vencido: {}"
cannot_accept: No puedo registrar aquí su aceptación, así que no queda nada acordado. Alguien de nuestro equipo puede ayudarle.
confirm_at: "Puede confirmarlo aquí: {}"

# When the agent is not sure what was meant
ask_cancel: Solo para confirmar, ¿desea cancelar?
ask_human: ¿Desea que le pase con una persona?
ask_stop: ¿Prefiere que lo dejemos aquí?
carry_on: De acuerdo. ¿En qué puedo ayudarle?

# Handing off
human: Por supuesto. Lo dejo aquí para que una persona pueda atenderle.
queued: Su mensaje queda guardado para nuestro equipo.
contact: "Puede contactar con nuestro equipo aquí: {}"
minor: Gracias por decírmelo. Esto debe verlo tu madre, tu padre o tu tutor, así que lo dejo aquí.
hardship: Siento que esté pasando por un momento tan difícil. Por favor, ponga sus necesidades primero; no voy a pedirle nada.
crisis: >-
  Siento mucho que esté pasando por esto. Si puede estar en peligro, por favor llame ahora al número
  de emergencias de su zona o a una línea de ayuda en crisis, o cuénteselo a alguien de confianza.
  Usted merece la ayuda de una persona.
maybe_crisis: >-
  Si está pasando por un momento difícil o puede estar en peligro, por favor llame ahora al número
  de emergencias de su zona o a una línea de ayuda en crisis, o cuénteselo a alguien de confianza.
misread: Si he entendido mal, lo siento; dígame qué necesita.

# Around a model's reply
unknown: No lo sé con certeza y prefiero no hacer suposiciones.
opening: ¿Qué opina al respecto?
else_0: ¿Hay algo más que le haga dudar?
else_1: ¿Qué otras inquietudes tiene?
else_2: ¿Qué más le gustaría comentar?
safe_0: ¿Qué es lo más importante para usted en este caso?
safe_1: ¿Qué haría que esto le conviniera más?
safe_2: ¿Podría contarme algo más sobre lo que necesita?

# Holding messages
unavailable: Lo sentimos, el asistente de IA no puede responder en este momento.
late: Lo sentimos, el asistente de IA está tardando más de lo debido.
kept: Su mensaje queda guardado.
unanswered: "Ahora mismo no puedo responder a su pregunta; vuelva a hacerla en un momento, por favor."
