# Model-written; no native speaker has checked it.
stop: ["basta", "basta ya", "ya basta", "déjame en paz", "dejame en paz", "déjenme en paz", "dejenme en paz", "dejadme en paz", "no me escribas más", "no me escribas mas"]
cancel: ["cancelar", "darme de baja", "quiero darme de baja", "cancelar suscripción", "cancelar suscripcion", "cancelar mi suscripción", "cancelar mi suscripcion", "cerrar mi cuenta", "continuar con la cancelación"]
human: ["humano", "agente", "operador", "operadora", "asesor", "representante", "persona real", "hablar con una persona"]
agree: ["sí", "si", "sí, por favor", "si, por favor", "sí por favor", "si por favor", "claro que sí", "claro que si", "sip"]
disagree: ["no", "nop"]
refuse: ["no, gracias", "no gracias", "no me interesa"]
okay: ["ok", "okey", "gracias", "muchas gracias", "ok gracias", "vale gracias", "entendido"]
