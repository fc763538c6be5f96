# Model-written; no native speaker has checked it.
title: Atendimento por chat
subtitle: Assistente de IA
close: Fechar o chat
log: Mensagens
customer: Você
agent: Assistente de IA
human: Atendimento humano
message: A sua mensagem
send: Enviar
writing: Resposta a caminho
offer: Oferta
accept: Aceitar
accepted: Aceitação confirmada
acceptance: "Aceito esta oferta:"
exit: Continuar o cancelamento
privacy: As respostas são escritas por IA. Esta conversa fica guardada e pode ser lida pelo nosso pessoal. Por favor, não envie senhas nem números de cartão.
policy: Política de privacidade
queued: À espera de alguém do nosso atendimento. A resposta vai aparecer aqui.
joined: Uma pessoa do nosso atendimento entrou na conversa.
away: Não há ninguém disponível neste momento. Deixe os seus dados e responderemos mais tarde.
contact: E-mail ou número de telefone
leave: Deixar os dados
left: Obrigado. O nosso atendimento recebeu os seus dados.
retry: Tentar novamente
offline: Não é possível conectar ao chat neste momento.
unsent: Não é possível conectar ao chat neste momento. A sua mensagem ficou guardada, por isso não é preciso escrevê-la de novo.
slow: São muitas mensagens de uma vez. Por favor, aguarde um momento.
long: A mensagem é muito longa. Por favor, encurte o texto.
expired: Esta conversa expirou. Atualize a página para começar outra.
unavailable: O chat não está disponível.
