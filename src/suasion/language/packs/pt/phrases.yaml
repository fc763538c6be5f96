# Model-written; no native speaker has checked it.
# Worded for both Brazil and Portugal.

# Not shown: the last line of a prompt, and what ends a sentence.
write_in: Escreva apenas em português.
full_stop: .

disclosure: Sou um assistente de IA.
disclosure_for: Sou um assistente de IA e falo em nome de {}.
identity: Esta conversa é com uma IA, não com uma pessoa.

# Stopping and cancelling
stop: Entendido, fico por aqui. Agradeço o seu tempo.
close: A decisão é sua. Agradeço o seu tempo.
ended: Não vou insistir, mas respondo com prazer a qualquer pergunta.
welcome: Obrigado. Se tiver mais alguma dúvida, é só perguntar.
help: Como posso ajudar?
cancel: Claro, a escolha é sua.
one_offer: "Há uma oferta, caso seja útil: {}"
otherwise: Se não quiser a oferta, ainda pode cancelar.
no_way_to_cancel: Não consigo fazer o cancelamento por aqui. Por favor, faça o pedido ao nosso atendimento.

# Offers and consent
offer: "Posso oferecer o seguinte: {}"
take_it: Deseja aceitar esta oferta?
go_ahead: Deseja prosseguir?
confirm_offer: "Só para confirmar, a oferta é esta: {}"
confirm_step: "Só para confirmar, o próximo passo é este: {}"
with_offer: "Também pode incluir esta oferta: {}"
replaces: Esta oferta substituiria a que aceitou antes.
still_open: "Esta oferta continua à sua disposição: {}"
accept: Obrigado, anotei a sua confirmação.
accept_offer: "Obrigado, anotei que aceita esta oferta: {}"
accept_step: "Obrigado, anotei que concorda com o seguinte: {}"
noted: A sua confirmação já está anotada.
noted_offer: "Já aceitou esta oferta: {}"
declined: Sem problema, não volto a mencionar essa oferta.
retracted: Anulei a sua confirmação, por isso nada ficou acordado.
nothing_agreed: Não se preocupe, nada ficou acordado.
withdrawn: "Lamento, esta oferta foi retirada: {}"
expired: "Lamento, esta oferta expirou: {}"
cannot_accept: Não posso receber essa confirmação por aqui, por isso nada ficou acordado. Alguém do nosso atendimento pode ajudar.
confirm_at: "Pode confirmar aqui: {}"

# When the agent is not sure what was meant
ask_cancel: Só para confirmar, deseja cancelar?
ask_human: Deseja que eu passe a conversa para uma pessoa?
ask_stop: Prefere que eu encerre a conversa?
carry_on: Muito bem. Em que posso ajudar?

# Handing off
human: Claro. Fico por aqui para que uma pessoa possa ajudar.
queued: A sua mensagem ficou guardada para o nosso atendimento.
contact: "Pode falar com o nosso atendimento aqui: {}"
minor: Obrigado por me dizer. Este é um assunto para os pais ou um adulto responsável, por isso fico por aqui.
hardship: Sinto muito que a situação esteja tão difícil. Por favor, ponha as suas necessidades em primeiro lugar; não lhe vou pedir nada.
crisis: >-
  Sinto muito pelo que está vivendo. Se achar que pode estar em perigo, por favor ligue agora para o
  número de emergência local ou para uma linha de apoio emocional, ou fale com alguém de confiança.
  Você merece a ajuda de uma pessoa.
maybe_crisis: >-
  Se está num momento difícil ou pode estar em perigo, por favor ligue agora para o número de
  emergência local ou para uma linha de apoio emocional, ou fale com alguém de confiança.
misread: Se entendi mal, peço desculpa; diga-me do que precisa.

# Around a model's reply
unknown: Não tenho essa informação com certeza e prefiro não adivinhar.
opening: O que pensa sobre isto?
else_0: Há mais algum motivo para hesitar?
else_1: Que outras preocupações tem?
else_2: Há mais alguma coisa que queira comentar?
safe_0: O que considera mais importante neste caso?
safe_1: O que poderia funcionar melhor no seu caso?
safe_2: Pode explicar um pouco melhor do que precisa?

# Holding messages
unavailable: Desculpe, o assistente de IA não pode responder neste momento.
late: Desculpe, a resposta do assistente de IA está mais demorada do que deveria.
kept: A sua mensagem ficou guardada.
unanswered: "Não consigo responder à sua pergunta agora; por favor, volte a fazê-la daqui a pouco."
