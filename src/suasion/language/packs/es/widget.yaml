# Model-written; no native speaker has checked it.
title: Chatee con nosotros
subtitle: Asistente de IA
close: Cerrar el chat
log: Mensajes
customer: Usted
agent: Asistente de IA
human: Miembro del equipo
message: Su mensaje
send: Enviar
writing: Escribiendo una respuesta
offer: Oferta
accept: Aceptar
accepted: Aceptada
acceptance: "Acepto esta oferta:"
exit: Continuar con la cancelación
privacy: Las respuestas las escribe una IA. Este chat se guarda y nuestro equipo puede leerlo. No comparta contraseñas ni números de tarjeta.
policy: Política de privacidad
queued: Esperando a un miembro del equipo. Su respuesta aparecerá aquí.
joined: Se ha unido un miembro del equipo.
away: En este momento no hay nadie del equipo disponible. Déjenos sus datos y nos pondremos en contacto con usted.
contact: Correo electrónico o teléfono
leave: Dejar mis datos
left: Gracias. Nuestro equipo ya tiene sus datos.
retry: Reintentar
offline: No podemos conectar con el chat en este momento.
unsent: No podemos conectar con el chat en este momento. Su mensaje se conserva, así que no hace falta que vuelva a escribirlo.
slow: Son muchos mensajes seguidos. Espere un momento, por favor.
long: El mensaje es demasiado largo. Acórtelo, por favor.
expired: Este chat ha expirado. Vuelva a cargar la página para iniciar otro.
unavailable: El chat no está disponible.
