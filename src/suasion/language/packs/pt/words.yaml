# Model-written; no native speaker has checked it.
assent: [aplico, ativar, posso, sim,
  a, aceita, aceitar, aceito, agora, aplica, aplicar, aplique, beleza, bem, bom, bora, certeza,
  certo, claro, com, combinado, da, de, deseja, do, e, em, entao, escolho, essa, esse, esta, eu, favor,
  fechado, fico, gostaria, hoje, isso, la, me, meu, minha, muito, o, obrigada, obrigado, oferta, ok, otimo,
  perfeito, pode, por, quer, quero, ser, sim, sua, ta, topo, um, uma, valeu, vamos, vou]
discount: [desconto, abatimento, cento]
mild: [ok, tá bom, está bem, certo]
gift: [grátis, gratuito, metade, pausa, reembolso]
first: [primeiro, primeira]
second: [segundo, segunda]
agent: [agente, assistente, atendente, IA, resposta, mensagem]
customer: [cliente, usuário, usuária, utilizador, doador, doadora, paciente, assinante, membro]
to: [a, ao, para]
notes: [estratégia, tática, crença, desejo, intenção, emoção, raciocínio, explicação, tradução]
remark: [nota, observação]
about_reply: [estratég, persua, resposta, mensagem]
narration: [diz, explica, responde, pergunta, acrescenta]
narrated: [o agente, o assistente]
not_narrated: [eu, você, nós, nosso, nossa, um, uma]
obliging: [claro]
presenting: [aqui está]
quoting: [diz, disse, escreve, escreveu]
greetings: [olá, oi, prezado, prezada, obrigado, obrigada]
here: [aqui]
addressing: [você, seu, sua, eu, pode, quer, como]
yes_or_no: [sim, não]
first_person: [eu, meu, minha]
price_questions: ["Quanto custa?", quanto é, "Qual é o preço?"]
