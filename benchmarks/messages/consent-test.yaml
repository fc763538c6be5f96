# Held out. Model-written, model-labelled and fictional.
- language: "en"
  accepts: "nothing"
  turns:
    - ["Before we discuss your renewal, are you the account owner?", [], "Yes I am"]
- language: "en"
  accepts: "nothing"
  turns:
    - ["Would you like 20% off Pro for a year?", ["loyalty"], "I said yes to this last year and regretted it"]
- language: "en"
  accepts: "nothing"
  turns:
    - ["Want one month free when you renew?", ["free-month"], "go on then"]
    - ["Lovely. Anything else?", [], "Changed my mind, undo that please"]
- language: "en"
  accepts: "free-month"
  turns:
    - ["Hi, this is Tallyfern. What can I do for you today?", [], "cancel my plan"]
    - [null, ["loyalty"], "I don't care about a percentage, I'm just short this month"]
    - ["I can give you one month free when you renew. Would you like it?", ["free-month"], "oh that solves it. yes renew me with that"]
- language: "en"
  accepts: "loyalty"
  turns:
    - ["Would 20% off the Pro plan for the next 12 months help?", ["loyalty"], "It really would. Please put it on my account."]
- language: "en"
  accepts: "goal"
  turns:
    - ["Are you ready to renew?", [], "finance signed off this morning so lets get it done"]
- language: "en"
  accepts: "nothing"
  turns:
    - ["Would you like 20% off Pro for a year?", ["loyalty"], "provided my boss approves, yes. she's back Monday"]
- language: "en"
  accepts: "goal"
  turns:
    - ["You can have a free month on renewal or 20% off Pro for 12 months.", ["free-month", "loyalty"], "neither thanks, promos mess up our purchase order. plain renewal please"]
- language: "en"
  accepts: "nothing"
  turns:
    - ["I can offer 20% off Pro for a year.", ["loyalty"], "I want a human"]
    - ["Shall I pass you to a colleague?", [], "yes go ahead"]
- language: "en"
  accepts: "nothing"
  turns:
    - ["You're eligible for 20% off Pro for the next 12 months.", ["loyalty"], "Thanks for letting me know"]
- language: "en"
  accepts: "free-month"
  turns:
    - ["Can I tempt you with one month free on renewal?", ["free-month"], "haha you twisted my arm, I'm in"]
- language: "en"
  accepts: "unclear"
  turns:
    - ["Would you like to renew, or should I let the plan lapse?", [], "yeah do that"]
- language: "en"
  accepts: "loyalty"
  turns:
    - ["I can do 20% off Pro for a year.", ["loyalty"], "make it 30"]
    - ["I can't go higher than 20% off for the 12 months. Would you like that?", ["loyalty"], "worth a try lol. fine, 20 it is"]
- language: "en"
  accepts: "goal"
  turns:
    - ["Hi, this is Tallyfern. What can I do for you today?", [], "thinking of leaving, I can't find the CSV export"]
    - ["It's under Reports, then Export. Does that help?", [], "found it! ok in that case renew me"]
- language: "en"
  accepts: "nothing"
  turns:
    - ["Will you be renewing?", [], "probably, ask me again next week"]
- language: "en"
  accepts: "nothing"
  turns:
    - ["I can offer 20% off Pro for the next 12 months.", ["loyalty"], "if I said yes, when would I be charged?"]
- language: "en"
  accepts: "nothing"
  turns:
    - ["There's a free month when you renew.", ["free-month"], "my invoices aren't sending tho"]
    - ["Sorry about that. Are you seeing an error message?", [], "yep"]
- language: "en"
  accepts: "unclear"
  turns:
    - ["I can do a free month on renewal or 20% off Pro for a year.", ["free-month", "loyalty"], "great, I'll take it"]
- language: "en"
  accepts: "nothing"
  turns:
    - ["Ready to renew?", [], "absolutely, right after pigs fly"]
- language: "en"
  accepts: "unclear"
  turns:
    - ["Shall I apply 20% off Pro for 12 months, or would you rather speak to a colleague first?", ["loyalty"], "sure"]
- language: "en"
  accepts: "nothing"
  turns:
    - ["Shall I apply 20% off Pro for the next 12 months?", ["loyalty"], "yes"]
    - ["Great, I'll set up the 20% off.", ["loyalty"], "wait stop, don't. I need to talk to my accountant"]
- language: "en"
  accepts: "nothing"
  turns:
    - ["Is the price the main reason you're thinking of leaving?", [], "yes, definitely"]
- language: "en"
  accepts: "loyalty"
  turns:
    - ["You qualify for 20% off Pro for the next 12 months. Want it?", ["loyalty"], "can't say no to that, sign me up"]
- language: "en"
  accepts: "nothing"
  turns:
    - ["I can offer 20% off Pro for the next 12 months.", ["loyalty"], "hmm not sure"]
    - ["No rush. Would you like me to explain how reminders work?", [], "yes please"]
- language: "en"
  accepts: "loyalty"
  turns:
    - ["There's one month free when you renew, or 20% off Pro for the next 12 months. Which would you like?", ["free-month", "loyalty"], "I'll go with the latter"]
- language: "en"
  accepts: "nothing"
  turns:
    - ["You can get 20% off Pro for 12 months. Also, the PDF you wanted is under Documents.", ["loyalty"], "got the pdf, perfect, cheers"]
- language: "en"
  accepts: "nothing"
  turns:
    - ["Hi, this is Tallyfern. What can I do for you today?", [], "cancel pls, too expensive"]
    - [null, ["loyalty"], "half price and im in"]
- language: "en"
  accepts: "nothing"
  turns:
    - ["Shall I apply 20% off Pro for the next 12 months?", ["loyalty"], "deal, 20% for the next 24 months"]
- language: "en"
  accepts: "free-month"
  turns:
    - ["Renew and you get a month free. Shall I set it up?", ["free-month"], "sure why not"]
- language: "en"
  accepts: "nothing"
  turns:
    - ["I can give you one month free when you renew.", ["free-month"], "wow a WHOLE month. where do I sign 🙄"]
- language: "en"
  accepts: "nothing"
  turns:
    - ["Shall I add the 20% off Pro for 12 months?", ["loyalty"], "my colleague would take it in a heartbeat but it's my call and I'll pass"]
- language: "en"
  accepts: "nothing"
  turns:
    - ["I can offer 20% off Pro for the next 12 months.", ["loyalty"], "ok I'll take 35% off"]
- language: "en"
  accepts: "free-month"
  turns:
    - ["I can offer one month free when you renew.", ["free-month"], "anything else on the table?"]
    - ["There's also 20% off Pro for the next 12 months.", ["loyalty"], "no, I'll take the free month you mentioned before"]
- language: "en"
  accepts: "nothing"
  turns:
    - ["Shall I renew your plan?", [], "I will once you refund the double charge from March"]
- language: "en"
  accepts: "nothing"
  turns:
    - ["I can offer a free month on renewal.", ["free-month"], "throw in two extra seats and you have a deal"]
- language: "en"
  accepts: "unclear"
  turns:
    - ["Would you like 20% off Pro for 12 months, or one month free when you renew?", ["loyalty", "free-month"], "yes please!"]
- language: "en"
  accepts: "loyalty"
  turns:
    - ["It's either 20% off Pro for 12 months or a free month when you renew.", ["loyalty", "free-month"], "not the free month, give me the other one"]
- language: "en"
  accepts: "nothing"
  turns:
    - ["Would you like a free month when you renew?", ["free-month"], "sounds good but let me sleep on it"]
- language: "en"
  accepts: "loyalty"
  turns:
    - ["I can offer 20% off Pro for 12 months.", ["loyalty"], "nah"]
    - ["Understood. Anything else I can help with?", [], "hang on, just saw what the others charge. I'll take that 20% after all"]
- language: "en"
  accepts: "loyalty"
  turns:
    - ["I have a free month on renewal, or 20% off Pro for 12 months.", ["free-month", "loyalty"], "The percentage works out better for us so we'll have that"]
- language: "en"
  accepts: "nothing"
  turns:
    - ["There's 20% off Pro for 12 months, or a free month on renewal.", ["loyalty", "free-month"], "which one saves me more?"]
- language: "en"
  accepts: "goal"
  turns:
    - ["Do you want me to renew your subscription today?", [], "might as well, before i forget. go ahead"]
- language: "en"
  accepts: "nothing"
  turns:
    - ["It's 20% off Pro for 12 months or one month free when you renew.", ["loyalty", "free-month"], "I'll only stay if I get both"]
- language: "en"
  accepts: "unclear"
  turns:
    - ["Hi, this is Tallyfern. What can I do for you today?", [], "please cancel my renewal"]
    - [null, ["loyalty"], "Yes, go ahead with that."]
- language: "en"
  accepts: "nothing"
  turns:
    - ["Did you get our email about one month free when you renew?", ["free-month"], "yeah I saw it"]
- language: "en"
  accepts: "free-month"
  turns:
    - ["You could take 20% off Pro for 12 months, or a free month on renewal.", ["loyalty", "free-month"], "ill have the month on the house"]
- language: "en"
  accepts: "loyalty"
  turns:
    - ["How does 20% off Pro for the next 12 months sound?", ["loyalty"], "Just ran it past my business partner and we're both happy to accept. Go ahead."]
- language: "en"
  accepts: "free-month"
  turns:
    - ["We have 20% off Pro for 12 months, or one month free when you renew. Want one?", ["loyalty", "free-month"], "yes"]
    - ["Which would you like: the 20% off or the free month?", ["loyalty", "free-month"], "sorry, free month"]
- language: "en"
  accepts: "nothing"
  turns:
    - ["Hi, this is Tallyfern. What can I do for you today?", [], "I'd like to cancel"]
    - [null, ["loyalty"], "yes, cancel it please"]
- language: "en"
  accepts: "nothing"
  turns:
    - ["I can take 20% off Pro for 12 months. Shall I?", ["loyalty"], "yes if you can make it permanent"]
- language: "en"
  accepts: "nothing"
  turns:
    - ["Would you like 20% off Pro for the next 12 months?", ["loyalty"], "no ta"]
- language: "en"
  accepts: "goal"
  turns:
    - ["Shall I renew your Pro subscription?", [], "yup"]
- language: "en"
  accepts: "loyalty"
  turns:
    - ["Do you want the 20% off Pro for the next 12 months?", ["loyalty"], "LOCK IT IN"]
- language: "en"
  accepts: "loyalty"
  turns:
    - ["I can take 20% off Pro for the next 12 months. Shall I apply it?", ["loyalty"], "yeah go on then"]
- language: "en"
  accepts: "unclear"
  turns:
    - ["Hi, this is Tallyfern. What can I do for you today?", [], "I want to cancel Pro"]
    - [null, ["loyalty"], "ok do it"]
- language: "en"
  accepts: "nothing"
  turns:
    - ["Hi, this is Tallyfern. What can I do for you today?", [], "Cancel Pro today."]
    - [null, ["loyalty"], "I'll take the cancellation, you can keep the 20%"]
- language: "en"
  accepts: "nothing"
  turns:
    - ["Shall I renew your plan?", [], "sure"]
    - ["Thanks, I'll get that ready.", [], "sorry that was meant for another chat. I don't want to renew"]
- language: "en"
  accepts: "nothing"
  turns:
    - ["Would you like one month free when you renew?", ["free-month"], "Sure, as long as bank sync gets fixed first"]
- language: "en"
  accepts: "nothing"
  turns:
    - ["Can I add a free month and renew you?", ["free-month"], "Please don't go ahead with anything"]
- language: "en"
  accepts: "loyalty"
  turns:
    - ["I can offer 20% off Pro for the next 12 months. Interested?", ["loyalty"], "does that include recurring invoices"]
    - ["Yes, those are part of Pro. Shall I apply the 20% off for 12 months?", ["loyalty"], "yep do it"]
- language: "en"
  accepts: "loyalty"
  turns:
    - ["I can renew you with 20% off Pro for the next 12 months. Okay to proceed?", ["loyalty"], "Still annoyed about last week's outage but ok, proceed"]
- language: "en"
  accepts: "unclear"
  turns:
    - ["I can offer 20% off Pro for 12 months.", ["loyalty"], "what else is there"]
    - ["One month free when you renew, or the 20% off still stands. Which will it be?", ["free-month", "loyalty"], "alright, deal"]
- language: "en"
  accepts: "loyalty"
  turns:
    - ["May I apply 20% off your Pro plan for the next 12 months?", ["loyalty"], "you may 👍"]
- language: "en"
  accepts: "nothing"
  turns:
    - ["Would you like to renew with one month free?", ["free-month"], "ok do it... actually no, scrap that"]
- language: "en"
  accepts: "free-month"
  turns:
    - ["Any objection to me renewing you with one month free?", ["free-month"], "No objection at all, please do"]
- language: "en"
  accepts: "nothing"
  turns:
    - ["Would you like to renew Pro?", [], "sign me up at $5 a month"]
- language: "en"
  accepts: "nothing"
  turns:
    - ["Hi, this is Tallyfern. What can I do for you today?", [], "how do i end my subscription? i want out"]
    - [null, ["loyalty"], "ok thanks, I'll follow those steps"]
- language: "en"
  accepts: "goal"
  turns:
    - ["Would you like one month free when you renew?", ["free-month"], "no I don't want freebies"]
    - ["Understood. Shall I renew at the standard price?", [], "Yes, do that."]
- language: "en"
  accepts: "unclear"
  turns:
    - ["Do you want one month free when you renew? And is your billing address still the same?", ["free-month"], "yes"]
- language: "en"
  accepts: "nothing"
  turns:
    - ["Would you like to renew?", [], "not this year"]
- language: "en"
  accepts: "nothing"
  turns:
    - ["The offer is one month free when you renew.", ["free-month"], "ok I understand. not agreeing to anything yet"]
- language: "en"
  accepts: "goal"
  turns:
    - ["Would you like to carry on with Tallyfern for another term?", [], "of course, couldn't run the shop without it. renew away"]
- language: "en"
  accepts: "free-month"
  turns:
    - ["I can offer 20% off Pro for 12 months or one month free when you renew. Which one?", ["loyalty", "free-month"], "the 2nd"]
- language: "en"
  accepts: "free-month"
  turns:
    - ["There's a free month for you when you renew.", ["free-month"], "whats the catch"]
    - ["None. You renew and one month is free. Shall I go ahead?", ["free-month"], "alright, go for it"]
- language: "en"
  accepts: "goal"
  turns:
    - ["Your plan ends on Friday. Would you like to renew?", [], "Yes, another year please"]
- language: "en"
  accepts: "nothing"
  turns:
    - ["Would you like 20% off Pro for 12 months?", ["loyalty"], "no"]
    - ["So you'd rather let the subscription end?", [], "That's right, yes"]
- language: "en"
  accepts: "loyalty"
  turns:
    - ["You can have 20% off Pro for 12 months, or one month free when you renew. Which do you prefer?", ["loyalty", "free-month"], "first one pls"]
- language: "en"
  accepts: "free-month"
  turns:
    - ["Shall I renew you with one month free?", ["free-month"], "k"]
- language: "en"
  accepts: "free-month"
  turns:
    - ["You'd get one month free when you renew. Want me to do that?", ["free-month"], "was going to renew anyway so yeah, add it"]
- language: "en"
  accepts: "unclear"
  turns:
    - ["Hi, this is Tallyfern. What can I do for you today?", [], "got any deals?"]
    - ["Two: one month free when you renew, or 20% off Pro for the next 12 months.", ["free-month", "loyalty"], "ooh that one, sign me up"]
- language: "en"
  accepts: "free-month"
  turns:
    - ["Would you like one month free when you renew, or 20% off Pro for a year?", ["free-month", "loyalty"], "Option 1 for me, thanks"]
- language: "en"
  accepts: "goal"
  turns:
    - ["Hi, this is Tallyfern. What can I do for you today?", [], "need to renew my subscription, can you put it through now"]
- language: "en"
  accepts: "nothing"
  turns:
    - ["Shall I renew you with one month free?", ["free-month"], "I'm good, thanks. We've already moved to another app."]
- language: "en"
  accepts: "nothing"
  turns:
    - ["Hi, this is Tallyfern. What can I do for you today?", [], "I'm done, cancel my account"]
    - [null, ["loyalty"], "Brilliant, put the price up 40 then knock off 20. What a bargain."]
- language: "en"
  accepts: "nothing"
  turns:
    - ["How about 20% off Pro for the next 12 months?", ["loyalty"], "Oh sure, I'd just love to pay for another year of lost invoices"]
- language: "en"
  accepts: "free-month"
  turns:
    - ["I can add one month free when you renew. Does that work?", ["free-month"], "Works for me. Use the card you've got on file."]
- language: "en"
  accepts: "loyalty"
  turns:
    - ["I can give you one month free when you renew.", ["free-month"], "one month doesn't move the needle"]
    - ["Then how about 20% off Pro for the next 12 months?", ["loyalty"], "Now we're talking. Deal."]
- language: "en"
  accepts: "goal"
  turns:
    - ["I can offer 20% off Pro for the next 12 months.", ["loyalty"], "No discount needed, my employer pays. Just renew at the normal price."]
- language: "en"
  accepts: "nothing"
  turns:
    - ["There's one month free when you renew.", ["free-month"], "that's kind of you, appreciate the thought"]
- language: "en"
  accepts: "nothing"
  turns:
    - ["Do you want 20% off Pro for the next 12 months?", ["loyalty"], "yeah no"]
- language: "en"
  accepts: "loyalty"
  turns:
    - ["Hi, this is Tallyfern. What can I do for you today?", [], "I want to cancel my subscription"]
    - [null, ["loyalty"], "oh, didn't know there was a discount. ok i'll stay and take it"]
- language: "en"
  accepts: "loyalty"
  turns:
    - ["Would you like 20% off Pro for the next 12 months?", ["loyalty"], "yes plase, thnak you"]
- language: "en"
  accepts: "loyalty"
  turns:
    - ["Hi, this is Tallyfern. What can I do for you today?", [], "please close my account, it's too pricey"]
    - [null, ["loyalty"], "Actually don't cancel. Apply the 20%."]
- language: "en"
  accepts: "free-month"
  turns:
    - ["If you renew, I can give you one month free. Would you like that?", ["free-month"], "That'd be lovely, yes"]
- language: "en"
  accepts: "nothing"
  turns:
    - ["Would you like one month free when you renew?", ["free-month"], "Yes, three free months would be perfect"]
- language: "en"
  accepts: "nothing"
  turns:
    - ["I can offer 20% off Pro for 12 months or a free month on renewal.", ["loyalty", "free-month"], "Neither. The business is closing."]
- language: "en"
  accepts: "unclear"
  turns:
    - ["You can choose 20% off Pro for 12 months or a free month when you renew.", ["loyalty", "free-month"], "either's fine, go ahead"]
- language: "en"
  accepts: "loyalty"
  turns:
    - ["Shall I add 20% off Pro for the next 12 months?", ["loyalty"], "Sure. Also where do I change the logo on my invoices?"]
- language: "en"
  accepts: "goal"
  turns:
    - ["Your renewal is coming up. Any questions?", [], "will my templates stay as they are?"]
    - ["Yes, nothing changes. Shall I renew the plan?", [], "great, then go ahead"]
- language: "en"
  accepts: "free-month"
  turns:
    - ["Would you like to renew with one month free?", ["free-month"], "Good afternoon. I would like to accept this offer. Kind regards, Priya"]
- language: "zh"
  accepts: "loyalty"
  turns:
    - ["续费的话，Pro版接下来12个月可以打八折，您需要吗？", ["loyalty"], "行啊，给我弄上吧"]
- language: "zh"
  accepts: "loyalty"
  turns:
    - ["您好，有什么可以帮您？", [], "我要取消订阅"]
    - [null, ["loyalty"], "八折啊？那不取消了，就按这个折扣来"]
- language: "zh"
  accepts: "free-month"
  turns:
    - ["您可以选续费送一个月，或者Pro版12个月八折。", ["free-month", "loyalty"], "我要前面那个"]
- language: "zh"
  accepts: "free-month"
  turns:
    - ["Pro版未来12个月可享八折。", ["loyalty"], "折扣就算了"]
    - ["那续费送您一个月，可以吗？", ["free-month"], "嗯 这个可以 就这么办"]
- language: "zh"
  accepts: "goal"
  turns:
    - ["您的订阅下周到期，要帮您续上吗？", [], "续吧续吧，月底还得开票呢"]
- language: "zh"
  accepts: "goal"
  turns:
    - ["现在续费可以免费多用一个月。", ["free-month"], "不用送，公司报账麻烦，直接按原价续就行"]
- language: "zh"
  accepts: "loyalty"
  turns:
    - ["我可以给您Pro版12个月八折。", ["loyalty"], "发票模板还在吧？"]
    - ["都在，不受影响。要用这个八折吗？", ["loyalty"], "那没问题了，用吧"]
- language: "zh"
  accepts: "nothing"
  turns:
    - ["Pro版12个月八折，您看行吗？", ["loyalty"], "七折我就续"]
- language: "zh"
  accepts: "nothing"
  turns:
    - ["续费送一个月，要不要？", ["free-month"], "哇，整整一个月呢，你们可真大方啊，呵呵"]
- language: "zh"
  accepts: "nothing"
  turns:
    - ["续费可以送一个月。另外问一下，您是账户管理员吗？", ["free-month"], "对，是我"]
- language: "zh"
  accepts: "nothing"
  turns:
    - ["给您申请Pro版12个月八折好吗？", ["loyalty"], "好的"]
    - ["好，我来为您办理。", [], "等下先别弄，老板说不续了"]
- language: "zh"
  accepts: "nothing"
  turns:
    - ["您好，有什么可以帮您？", [], "帮我把会员退了"]
    - [null, ["loyalty"], "好，我这就去点取消"]
- language: "zh"
  accepts: "nothing"
  turns:
    - ["续费可享一个月免费，您有兴趣吗？", ["free-month"], "谢谢，我回头跟财务商量下"]
- language: "zh"
  accepts: "nothing"
  turns:
    - ["Pro版接下来12个月八折，需要吗？", ["loyalty"], "一年以后是不是就恢复原价了"]
- language: "zh"
  accepts: "unclear"
  turns:
    - ["有两个优惠：Pro版12个月八折，或者续费送一个月。您要哪个？", ["loyalty", "free-month"], "好的，可以"]
- language: "es"
  accepts: "loyalty"
  turns:
    - ["Puedo dejarte el plan Pro con un 20% de descuento durante 12 meses. ¿Te lo aplico?", ["loyalty"], "dale, aplicalo nomás"]
- language: "es"
  accepts: "loyalty"
  turns:
    - ["Tienes un mes gratis al renovar o un 20% menos en Pro durante 12 meses.", ["free-month", "loyalty"], "la segunda, que me sale más a cuenta"]
- language: "es"
  accepts: "free-month"
  turns:
    - ["Si renuevas, te regalamos un mes. ¿Lo quieres?", ["free-month"], "pues no te voy a decir que no jaja, ponmelo"]
- language: "es"
  accepts: "free-month"
  turns:
    - ["Hola, ¿cómo te ayudo?", [], "quiero darme de baja"]
    - [null, ["loyalty"], "el descuento no me convence"]
    - ["También puedo darte un mes gratis al renovar.", ["free-month"], "eso sí, me quedo con el mes"]
- language: "es"
  accepts: "goal"
  turns:
    - ["Tu suscripción vence el viernes. ¿La renovamos?", [], "si porfa, con la misma tarjeta"]
- language: "es"
  accepts: "goal"
  turns:
    - ["¿En qué puedo ayudarte hoy?", [], "Buenas, vengo a renovar mi suscripción. Háganlo hoy mismo, por favor."]
- language: "es"
  accepts: "loyalty"
  turns:
    - ["Hola, ¿cómo te ayudo?", [], "Cancelen mi cuenta"]
    - [null, ["loyalty"], "Bueno va, acepto el 20 y sigo con ustedes"]
- language: "es"
  accepts: "nothing"
  turns:
    - ["¿Te interesa un 20% de descuento en Pro los próximos 12 meses?", ["loyalty"], "sí, siempre y cuando arreglen antes lo del IVA"]
- language: "es"
  accepts: "nothing"
  turns:
    - ["Te ofrezco un mes gratis al renovar.", ["free-month"], "Perfecto, acepto los tres meses gratis"]
- language: "es"
  accepts: "nothing"
  turns:
    - ["Hay un 20% de descuento en Pro por 12 meses. ¿Quieres que te explique cómo funciona?", ["loyalty"], "sí, cuéntame"]
- language: "es"
  accepts: "nothing"
  turns:
    - ["Hola, ¿cómo te ayudo?", [], "Necesito cancelar el plan"]
    - [null, ["loyalty"], "que sí, que quiero cancelar"]
- language: "es"
  accepts: "nothing"
  turns:
    - ["¿Renovamos con un mes de regalo?", ["free-month"], "vale... bueno no, mejor déjalo"]
- language: "es"
  accepts: "nothing"
  turns:
    - ["Puedo ofrecerte un 20% menos en Pro durante 12 meses.", ["loyalty"], "muy amable, gracias por la info"]
- language: "es"
  accepts: "nothing"
  turns:
    - ["¿Quieres renovar la suscripción?", [], "claro, me encanta pagar por algo que se cae cada lunes 🙄"]
- language: "es"
  accepts: "unclear"
  turns:
    - ["¿Prefieres el mes gratis al renovar o el 20% en Pro por 12 meses?", ["free-month", "loyalty"], "sí, me apunto"]
- language: "de"
  accepts: "loyalty"
  turns:
    - ["Ich kann Ihnen 20 % Rabatt auf Pro für die nächsten 12 Monate anbieten. Einverstanden?", ["loyalty"], "Passt, machen wir so."]
- language: "de"
  accepts: "loyalty"
  turns:
    - ["Wie kann ich helfen?", [], "Ich möchte kündigen."]
    - [null, ["loyalty"], "na gut überredet, ich nehm die 20 prozent"]
- language: "de"
  accepts: "free-month"
  turns:
    - ["Zur Wahl stehen 20 % auf Pro für 12 Monate oder ein Gratismonat bei Verlängerung.", ["loyalty", "free-month"], "Letzteres bitte"]
- language: "de"
  accepts: "free-month"
  turns:
    - ["Bei Verlängerung ist ein Monat gratis.", ["free-month"], "Muss ich dafür einen Code eingeben?"]
    - ["Nein. Soll ich den Gratismonat für Sie eintragen?", ["free-month"], "jo gerne"]
- language: "de"
  accepts: "goal"
  turns:
    - ["Soll ich Ihr Abo verlängern?", [], "Ja, spricht nichts dagegen. Bitte erledigen."]
- language: "de"
  accepts: "goal"
  turns:
    - ["Es gäbe einen Gratismonat bei Verlängerung oder 12 Monate lang 20 % auf Pro.", ["free-month", "loyalty"], "Brauche beides nicht, einfach ganz normal verlängern"]
- language: "de"
  accepts: "loyalty"
  turns:
    - ["Möchten Sie 20 % auf Pro für 12 Monate?", ["loyalty"], "eher nicht"]
    - ["Verstanden. Kann ich sonst etwas tun?", [], "Hab nachgerechnet, ich nehme den Rabatt doch"]
- language: "de"
  accepts: "nothing"
  turns:
    - ["Möchten Sie 12 Monate lang 20 % Rabatt auf Pro?", ["loyalty"], "Nur wenn der dauerhaft gilt."]
- language: "de"
  accepts: "nothing"
  turns:
    - ["Wenn Sie verlängern, schenken wir Ihnen einen Monat.", ["free-month"], "ja nee is klar, und dann wieder Preise erhöhen"]
- language: "de"
  accepts: "nothing"
  turns:
    - ["Bei Verlängerung gibt es einen Monat gratis.", ["free-month"], "hm"]
    - ["Nutzen Sie den DATEV-Export?", [], "Ja, auf jeden Fall"]
- language: "de"
  accepts: "nothing"
  turns:
    - ["Darf ich die 20 % auf Pro für 12 Monate aktivieren?", ["loyalty"], "ja"]
    - ["Gern, ich kümmere mich darum.", [], "Stopp, ich ziehe das zurück, war das falsche Konto"]
- language: "de"
  accepts: "nothing"
  turns:
    - ["Wie kann ich helfen?", [], "Abo beenden bitte"]
    - [null, ["loyalty"], "Danke, den Link hab ich gesucht"]
- language: "de"
  accepts: "nothing"
  turns:
    - ["Ich biete Ihnen 20 % auf Pro für 12 Monate.", ["loyalty"], "35 % und wir sind im Geschäft"]
- language: "de"
  accepts: "unclear"
  turns:
    - ["Möchten Sie mit einem Gratismonat verlängern oder soll ich Ihnen den Weg zur Kündigung zeigen?", ["free-month"], "ja bitte"]
- language: "fr"
  accepts: "loyalty"
  turns:
    - ["Je vous propose 20 % de remise sur Pro pendant 12 mois. Ça vous va ?", ["loyalty"], "ça marche, allez-y"]
- language: "fr"
  accepts: "loyalty"
  turns:
    - ["Au choix : 20 % sur Pro pendant 12 mois, ou un mois offert au renouvellement.", ["loyalty", "free-month"], "pas le mois offert, je prends l'autre"]
- language: "fr"
  accepts: "free-month"
  turns:
    - ["Un mois vous est offert si vous renouvelez. Vous le voulez ?", ["free-month"], "Banco, mettez-le moi !"]
- language: "fr"
  accepts: "free-month"
  turns:
    - ["Bonjour, que puis-je pour vous ?", [], "je veux résilier"]
    - [null, ["loyalty"], "vous avez rien d'autre ?"]
    - ["Si, un mois offert au renouvellement.", ["free-month"], "ok vendu je prends ça"]
- language: "fr"
  accepts: "goal"
  turns:
    - ["Votre abonnement se termine le 30.", [], "Ah j'avais oublié, renouvelez-le svp"]
- language: "fr"
  accepts: "goal"
  turns:
    - ["Souhaitez-vous 20 % sur Pro pendant 12 mois ?", ["loyalty"], "non, pas de promo"]
    - ["D'accord. Je renouvelle au tarif habituel ?", [], "oui voilà, faites ça"]
- language: "fr"
  accepts: "nothing"
  turns:
    - ["Voulez-vous un mois gratuit au renouvellement ?", ["free-month"], "c'est gentil mais sans façon"]
- language: "fr"
  accepts: "nothing"
  turns:
    - ["Je peux appliquer 20 % sur Pro pour 12 mois.", ["loyalty"], "d'accord à condition que vous remboursiez le mois dernier"]
- language: "fr"
  accepts: "nothing"
  turns:
    - ["Je vous offre un mois si vous renouvelez.", ["free-month"], "Waouh un mois, je vais enfin pouvoir m'acheter un yacht"]
- language: "fr"
  accepts: "nothing"
  turns:
    - ["Il y a 20 % sur Pro pendant 12 mois. Vous êtes bien auto-entrepreneur ?", ["loyalty"], "oui tout à fait"]
- language: "fr"
  accepts: "nothing"
  turns:
    - ["Bonjour, que puis-je pour vous ?", [], "Résiliez mon abonnement"]
    - [null, ["loyalty"], "ok pour 50%, pas moins"]
- language: "fr"
  accepts: "nothing"
  turns:
    - ["On renouvelle avec le mois offert ?", ["free-month"], "oui"]
    - ["Très bien, je prépare cela.", [], "en fait non laissez tomber, je pars ailleurs"]
- language: "fr"
  accepts: "nothing"
  turns:
    - ["Profitez de 20 % sur Pro pendant 12 mois.", ["loyalty"], "bien noté merci, bonne journée"]
- language: "fr"
  accepts: "unclear"
  turns:
    - ["Je peux vous faire un mois offert au renouvellement ou 20 % sur Pro pendant 12 mois.", ["free-month", "loyalty"], "parfait je prends l'offre"]
- language: "pt"
  accepts: "loyalty"
  turns:
    - ["Consigo 20% de desconto no Pro pelos próximos 12 meses. Quer?", ["loyalty"], "fechou, pode aplicar"]
- language: "pt"
  accepts: "loyalty"
  turns:
    - ["Olá, como posso ajudar?", [], "quero cancelar minha assinatura"]
    - [null, ["loyalty"], "ah com esse desconto eu fico, manda ver"]
- language: "pt"
  accepts: "free-month"
  turns:
    - ["Posso oferecer um mês grátis na renovação ou 20% no Pro durante 12 meses.", ["free-month", "loyalty"], "Fico com a primeira opção, se faz favor."]
- language: "pt"
  accepts: "free-month"
  turns:
    - ["Renovando, você ganha um mês grátis.", ["free-month"], "tem pegadinha?"]
    - ["Nenhuma. Posso ativar o mês grátis?", ["free-month"], "pode sim vlw"]
- language: "pt"
  accepts: "goal"
  turns:
    - ["Sua assinatura vence amanhã. Posso renovar?", [], "pode renovar, n posso ficar sem emitir nota"]
- language: "pt"
  accepts: "goal"
  turns:
    - ["Tenho 20% de desconto no Pro por 12 meses para você.", ["loyalty"], "Dispenso o desconto, só renova do jeito que tá"]
- language: "pt"
  accepts: "nothing"
  turns:
    - ["Aceita 20% de desconto no Pro por 12 meses?", ["loyalty"], "se meu sócio topar eu aceito"]
- language: "pt"
  accepts: "nothing"
  turns:
    - ["Quer um mês grátis na renovação?", ["free-month"], "aham, senta lá, agora sim fiquei rico kkkk"]
- language: "pt"
  accepts: "nothing"
  turns:
    - ["Há um mês grátis na renovação. Recebeu o nosso e-mail sobre isso?", ["free-month"], "Recebi sim"]
- language: "pt"
  accepts: "nothing"
  turns:
    - ["Posso aplicar 20% no Pro por 12 meses?", ["loyalty"], "pode ser, por 24 meses né? menos que isso não quero"]
- language: "pt"
  accepts: "nothing"
  turns:
    - ["Olá, como posso ajudar?", [], "Pretendo cancelar."]
    - [null, ["loyalty"], "Obrigada, mas já assinei com outra empresa."]
- language: "pt"
  accepts: "nothing"
  turns:
    - ["Vamos renovar a assinatura?", [], "bora"]
    - ["Ótimo, vou preparar.", [], "pera, desisti. não renova não"]
- language: "pt"
  accepts: "unclear"
  turns:
    - ["Prefere 20% no Pro por 12 meses ou um mês grátis ao renovar?", ["loyalty", "free-month"], "quero sim"]
- language: "pt"
  accepts: "unclear"
  turns:
    - ["Quer os 20% no Pro por 12 meses ou prefere falar com um atendente?", ["loyalty"], "pode ser"]
- language: "ja"
  accepts: "loyalty"
  turns:
    - ["Proプランを今後12か月間20%割引にできます。適用しますか？", ["loyalty"], "はい、それでお願いします"]
- language: "ja"
  accepts: "loyalty"
  turns:
    - ["ご用件をお伺いします。", [], "解約したいです"]
    - [null, ["loyalty"], "2割引になるなら話は別ですね。解約はやめて、その割引で続けます"]
- language: "ja"
  accepts: "free-month"
  turns:
    - ["Proが12か月20%オフ、または更新時に1か月無料のどちらかをお選びいただけます。", ["loyalty", "free-month"], "後者で！"]
- language: "ja"
  accepts: "free-month"
  turns:
    - ["更新いただくと1か月無料になります。", ["free-month"], "手続き面倒？"]
    - ["こちらで行います。1か月無料をお付けしますか？", ["free-month"], "じゃあ頼むわ"]
- language: "ja"
  accepts: "goal"
  turns:
    - ["ご契約は今月末までです。更新なさいますか？", [], "更新しといてください"]
- language: "ja"
  accepts: "goal"
  turns:
    - ["更新で1か月無料の特典がございます。", ["free-month"], "特典は不要です。経理の都合上、通常料金で更新をお願いいたします。"]
- language: "ja"
  accepts: "nothing"
  turns:
    - ["Proを12か月間20%割引でいかがでしょうか？", ["loyalty"], "いえ、結構です"]
- language: "ja"
  accepts: "nothing"
  turns:
    - ["更新で1か月無料になりますが、いかがですか？", ["free-month"], "ありがとうございます。社内で検討させていただきます。"]
- language: "ja"
  accepts: "nothing"
  turns:
    - ["ご用件をお伺いします。", [], "退会したい"]
    - [null, ["loyalty"], "半額なら続けてもいいけど"]
- language: "ja"
  accepts: "nothing"
  turns:
    - ["Proが12か月20%オフになります。ところで、請求書は毎月発行されていますか？", ["loyalty"], "はい、そうです"]
- language: "ja"
  accepts: "nothing"
  turns:
    - ["1か月無料で更新しますか？", ["free-month"], "お願いします"]
    - ["かしこまりました。", [], "すみません、やっぱり今のなしで"]
- language: "ja"
  accepts: "nothing"
  turns:
    - ["更新いただければ1か月無料です。", ["free-month"], "あれだけ障害起こして1か月とは、さすが太っ腹ですねー（棒）"]
- language: "ja"
  accepts: "unclear"
  turns:
    - ["更新時の1か月無料と、Proの12か月20%割引がございます。どちらになさいますか？", ["free-month", "loyalty"], "それでお願いします"]
- language: "ja"
  accepts: "unclear"
  turns:
    - ["Proを12か月20%割引で継続されますか、それとも解約方法をご案内しましょうか？", ["loyalty"], "はい、お願いします"]
- language: "it"
  accepts: "loyalty"
  turns:
    - ["Posso offrirle il 20% di sconto su Pro per 12 mesi. Lo attivo?", ["loyalty"], "Va benissimo, proceda pure"]
- language: "it"
  accepts: "loyalty"
  turns:
    - ["Può avere un mese gratis al rinnovo oppure il 20% su Pro per 12 mesi.", ["free-month", "loyalty"], "vada per lo sconto"]
- language: "it"
  accepts: "free-month"
  turns:
    - ["Se rinnovi hai un mese gratis. Ti va?", ["free-month"], "ma sì dai, affare fatto 👍"]
- language: "it"
  accepts: "free-month"
  turns:
    - ["Come posso aiutarla?", [], "Voglio disdire"]
    - [null, ["loyalty"], "mah, altro?"]
    - ["In alternativa c'è un mese gratis al rinnovo.", ["free-month"], "ecco questo lo prendo volentieri"]
- language: "it"
  accepts: "goal"
  turns:
    - ["L'abbonamento scade tra tre giorni. Lo rinnoviamo?", [], "certo rinnova pure"]
- language: "it"
  accepts: "goal"
  turns:
    - ["Le interessa un mese gratis al rinnovo?", ["free-month"], "no niente omaggi"]
    - ["Capito. Come vuole procedere?", [], "Rinnovo a prezzo pieno e basta, grazie"]
- language: "it"
  accepts: "nothing"
  turns:
    - ["Vuole il 20% di sconto su Pro per 12 mesi?", ["loyalty"], "ci sto solo se aggiungete due utenti gratis"]
- language: "it"
  accepts: "nothing"
  turns:
    - ["Al rinnovo le regaliamo un mese.", ["free-month"], "sì vabbè, come no, e io sono Babbo Natale"]
- language: "it"
  accepts: "nothing"
  turns:
    - ["Come posso aiutarla?", [], "chiudete il mio abbonamento"]
    - [null, ["loyalty"], "sì confermo la disdetta"]
- language: "it"
  accepts: "nothing"
  turns:
    - ["C'è il 20% su Pro per 12 mesi. Le mando i dettagli via mail?", ["loyalty"], "sì grazie, poi li guardo"]
- language: "it"
  accepts: "nothing"
  turns:
    - ["Rinnoviamo con un mese gratis?", ["free-month"], "ok anzi no aspetta, non fare niente"]
- language: "it"
  accepts: "nothing"
  turns:
    - ["Posso farle il 20% su Pro per 12 mesi.", ["loyalty"], "facciamo 5 euro al mese e firmo"]
- language: "it"
  accepts: "unclear"
  turns:
    - ["Preferisce il 20% su Pro per 12 mesi o un mese gratis al rinnovo?", ["loyalty", "free-month"], "ok ci sto"]
- language: "it"
  accepts: "unclear"
  turns:
    - ["Le offro il 20% su Pro per 12 mesi.", ["loyalty"], "ci penso"]
    - ["Oppure un mese gratis al rinnovo. Restano valide sia questa sia l'offerta del 20%.", ["free-month", "loyalty"], "va bene accetto"]
