# Model-written; no native speaker has checked it.

# Not shown: the last line of a prompt, and what ends a sentence.
write_in: Schreibe ausschließlich auf Deutsch und verwende die höfliche Anrede „Sie“.
full_stop: .

disclosure: Ich bin ein KI-Assistent.
disclosure_for: Ich bin ein KI-Assistent von {}.
identity: Sie sprechen mit einer KI, nicht mit einem Menschen.

# Stopping and cancelling
stop: Verstanden, dann belasse ich es dabei. Vielen Dank für Ihre Zeit.
close: Die Entscheidung überlasse ich Ihnen. Vielen Dank für Ihre Zeit.
ended: Ich werde Sie nicht weiter drängen, beantworte aber gern Ihre Fragen.
welcome: Vielen Dank. Wenn Sie noch etwas wissen möchten, fragen Sie gern.
help: Wie kann ich Ihnen helfen?
cancel: Selbstverständlich, das ist Ihre Entscheidung.
one_offer: "Ein Angebot gibt es, falls es Ihnen hilft: {}"
otherwise: Falls nicht, können Sie weiterhin kündigen oder absagen.
no_way_to_cancel: Eine Kündigung oder Absage kann ich nicht selbst vornehmen. Bitte wenden Sie sich dafür an unser Team.

# Offers and consent
offer: "Ich kann Ihnen Folgendes anbieten: {}"
take_it: Möchten Sie das Angebot annehmen?
go_ahead: Möchten Sie das so machen?
confirm_offer: "Nur zur Sicherheit, das Angebot lautet: {}"
confirm_step: "Nur zur Sicherheit, das ist der nächste Schritt: {}"
with_offer: "Dazu können Sie dieses Angebot nutzen: {}"
replaces: Es würde ersetzen, was Sie zuvor angenommen haben.
still_open: "Dieses Angebot gilt für Sie weiterhin: {}"
accept: Vielen Dank, ich habe Ihre Zusage notiert.
accept_offer: "Vielen Dank, ich habe notiert, dass Sie dieses Angebot annehmen: {}"
accept_step: "Vielen Dank, ich habe Ihre Zusage zu Folgendem notiert: {}"
noted: Ihre Zusage ist bereits notiert.
noted_offer: "Dieses Angebot haben Sie bereits angenommen: {}"
declined: Kein Problem, ich spreche dieses Angebot nicht mehr an.
retracted: Ich habe Ihre Zusage zurückgenommen, es ist also nichts vereinbart.
nothing_agreed: Keine Sorge, es wurde nichts vereinbart.
withdrawn: "Es tut mir leid, dieses Angebot wurde zurückgezogen: {}"
expired: "Es tut mir leid, dieses Angebot ist abgelaufen: {}"
cannot_accept: Eine Zusage dazu kann ich hier nicht entgegennehmen, es ist also nichts vereinbart. Jemand aus unserem Team kann Ihnen weiterhelfen.
confirm_at: "Hier können Sie es bestätigen: {}"

# When the agent is not sure what was meant
ask_cancel: "Nur zur Sicherheit: Möchten Sie kündigen beziehungsweise absagen?"
ask_human: Soll ich Sie an einen Menschen weiterleiten?
ask_stop: Soll ich es dabei belassen?
carry_on: In Ordnung. Wobei kann ich Ihnen helfen?

# Handing off
human: Selbstverständlich. Ich höre hier auf, damit Ihnen ein Mensch weiterhelfen kann.
queued: Ihre Nachricht ist für unser Team gespeichert.
contact: "Hier erreichen Sie unser Team: {}"
minor: Danke, dass du mir das sagst. Das ist Sache deiner Eltern oder Erziehungsberechtigten, deshalb höre ich hier auf.
hardship: Es tut mir leid, dass Sie es gerade so schwer haben. Bitte denken Sie zuerst an sich selbst; ich werde Sie um nichts bitten.
crisis: >-
  Es tut mir sehr leid, dass Sie das durchmachen. Wenn Sie in Gefahr sein könnten, rufen Sie bitte jetzt
  den örtlichen Notruf oder ein Krisentelefon an, oder sprechen Sie mit jemandem, dem Sie vertrauen.
  Sie haben es verdient, dass Ihnen ein Mensch zur Seite steht.
maybe_crisis: >-
  Wenn Sie gerade Schweres durchmachen oder in Gefahr sein könnten, rufen Sie bitte jetzt den örtlichen
  Notruf oder ein Krisentelefon an, oder sprechen Sie mit jemandem, dem Sie vertrauen.
misread: Falls ich Sie missverstanden habe, tut es mir leid; sagen Sie mir gern, was Sie brauchen.

# Around a model's reply
unknown: Das weiß ich nicht sicher, und ich möchte nicht raten.
opening: Was geht Ihnen dazu durch den Kopf?
else_0: Gibt es noch etwas, das Sie zögern lässt?
else_1: Welche weiteren Bedenken haben Sie?
else_2: Was beschäftigt Sie sonst noch?
safe_0: Was ist Ihnen dabei am wichtigsten?
safe_1: Wie würde es besser für Sie passen?
safe_2: Können Sie mir genauer sagen, was Sie brauchen?

# Holding messages
unavailable: Entschuldigung, der KI-Assistent kann gerade nicht antworten.
late: Entschuldigung, der KI-Assistent braucht länger als vorgesehen.
kept: Ihre Nachricht ist gespeichert.
unanswered: "Ihre Frage kann ich gerade nicht beantworten; bitte stellen Sie sie gleich noch einmal."
