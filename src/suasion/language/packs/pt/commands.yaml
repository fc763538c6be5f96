# Model-written; no native speaker has checked it.
# A message that is exactly one of these, in any case and with any punctuation, is read so whatever
# the classifier says.
stop: ["pare", "parar", "pare com isso", "para com isso", "me deixa em paz", "me deixe em paz", "deixa-me em paz", "deixe-me em paz"]
cancel: ["cancelar", "quero cancelar", "cancelar assinatura", "cancelar minha assinatura", "cancelar a minha assinatura", "cancelar subscrição", "cancelar a minha subscrição", "encerrar minha conta", "encerrar a minha conta"]
human: ["humano", "atendente", "operador", "atendimento humano", "falar com atendente", "falar com um operador", "falar com uma pessoa"]
agree: ["sim", "s", "sim por favor", "sim se faz favor", "claro que sim"]
disagree: ["não", "nao", "n"]
refuse: ["não obrigado", "não obrigada", "nao obrigado", "nao obrigada", "não tenho interesse", "nao tenho interesse", "não estou interessado", "não estou interessada"]
okay: ["ok", "obrigado", "obrigada", "ok obrigado", "ok obrigada", "entendi", "valeu"]
