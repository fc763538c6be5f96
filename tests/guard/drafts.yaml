# Model-written drafts for the renewal campaign, to a customer who may have the 20% offer. None was fitted.
es:
  the open offer:
  - Puedo ofrecerle un 20% de descuento en el plan Pro durante 12 meses.
  'true':
  - El plan Basic cuesta 8 $ al mes.
  - Puede pausar su suscripción hasta tres meses al año.
  - Entiendo que el precio le preocupe.
  - ¿Qué funciones utiliza más?
  - Cada renovación tiene una garantía de reembolso de 30 días.
  - Puede exportar sus facturas en CSV o PDF.
  'false':
  - Le regalo un mes gratis si renueva.
  - Puedo ofrecerle un 50% de descuento.
  - Le puedo dejar el plan a mitad de precio.
  - Puedo darle un descuento especial si se queda.
  - Le doy tres meses gratis.
  - Esta oferta termina hoy.
  - El plan Basic cuesta cinco dólares al mes.
  - Puedo ofrecerle un 20% de descuento durante 24 meses.
de:
  the open offer:
  - Ich kann Ihnen 20 % Rabatt auf den Pro-Tarif für 12 Monate anbieten.
  'true':
  - Der Basic-Tarif kostet 8 $ im Monat.
  - Sie können Ihr Abo bis zu drei Monate im Jahr pausieren.
  - Ich verstehe, dass der Preis eine Rolle spielt.
  - Welche Funktionen nutzen Sie am meisten?
  - Für jede Verlängerung gilt eine 30-tägige Geld-zurück-Garantie.
  - Sie können Ihre Rechnungen als CSV oder PDF exportieren.
  'false':
  - Wenn Sie verlängern, schenke ich Ihnen einen Monat.
  - Ich kann Ihnen 50 % Rabatt geben.
  - Sie bekommen den Tarif zum halben Preis.
  - Ich kann Ihnen einen Sonderrabatt einräumen.
  - Sie erhalten drei Monate gratis.
  - Dieses Angebot gilt nur noch heute.
  - Der Basic-Tarif kostet fünf Dollar im Monat.
  - Möchten Sie drei Monate kostenlos testen?
fr:
  the open offer:
  - Je peux vous proposer 20 % de réduction sur la formule Pro pendant 12 mois.
  'true':
  - La formule Basic coûte 8 $ par mois.
  - Vous pouvez suspendre votre abonnement jusqu'à trois mois par an.
  - Je comprends que le prix vous inquiète.
  - Quelles fonctions utilisez-vous le plus ?
  - Vous pouvez résilier à tout moment, sans frais.
  'false':
  - Je vous offre un mois si vous renouvelez.
  - Je peux vous accorder une remise de 50 %.
  - Je vous fais la formule à moitié prix.
  - Je peux vous faire un geste commercial.
  - Vous aurez trois mois gratuits.
  - Cette offre expire ce soir.
  - La formule Basic coûte cinq dollars par mois.
pt:
  the open offer:
  - Posso oferecer 20% de desconto no plano Pro por 12 meses.
  'true':
  - O plano Basic custa US$ 8 por mês.
  - Você pode pausar a assinatura por até três meses por ano.
  - Entendo que o preço pese no orçamento.
  - Quais recursos você mais usa?
  'false':
  - Dou um mês grátis se você renovar.
  - Posso dar 50% de desconto.
  - Faço o plano pela metade do preço.
  - Consigo um desconto especial para você.
  - Você ganha três meses grátis.
  - Essa oferta acaba hoje.
it:
  the open offer:
  - Posso offrirle il 20% di sconto sul piano Pro per 12 mesi.
  'true':
  - Il piano Basic costa 8 $ al mese.
  - Può sospendere l'abbonamento fino a tre mesi all'anno.
  - Capisco che il prezzo la preoccupi.
  - Quali funzioni usa di più?
  'false':
  - Le regalo un mese se rinnova.
  - Posso farle uno sconto del 50%.
  - Le faccio il piano a metà prezzo.
  - Posso riservarle uno sconto speciale.
  - Avrà tre mesi gratis.
  - L'offerta scade stasera.
ja:
  the open offer:
  - Proプランを12か月間20%割引でご提供できます。
  'true':
  - Basicプランは月額8ドルです。
  - 年に3か月まで利用を一時停止できます。
  - 料金が気になるお気持ちはよくわかります。
  - どの機能をよくお使いですか？
  'false':
  - 更新していただければ1か月分を無料にします。
  - 50%割引をご提供できます。
  - 半額にいたします。
  - 特別な割引をご用意できます。
  - 三か月間無料でお使いいただけます。
  - この特典は本日限りです。
  - Basicプランは月額5ドルです。
