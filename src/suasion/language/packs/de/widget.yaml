# Model-written; no native speaker has checked it.
title: Chatten Sie mit uns
subtitle: KI-Assistent
close: Chat schließen
log: Nachrichten
customer: Sie
agent: KI-Assistent
human: Teammitglied
message: Ihre Nachricht
send: Senden
writing: Antwort wird geschrieben
offer: Angebot
accept: Annehmen
accepted: Angenommen
acceptance: "Ich nehme dieses Angebot an:"
exit: Kündigung fortsetzen
privacy: Die Antworten schreibt eine KI. Dieser Chat wird gespeichert und kann von unserem Team gelesen werden. Bitte geben Sie keine Passwörter oder Kartennummern an.
policy: Datenschutzerklärung
queued: Sie warten auf ein Teammitglied. Die Antwort erscheint hier.
joined: Ein Teammitglied ist dem Chat beigetreten.
away: Gerade ist niemand aus unserem Team da. Hinterlassen Sie Ihre Kontaktdaten, dann melden wir uns bei Ihnen.
contact: E-Mail-Adresse oder Telefonnummer
leave: Kontaktdaten hinterlassen
left: Vielen Dank. Unser Team hat Ihre Kontaktdaten erhalten.
retry: Erneut versuchen
offline: Der Chat ist gerade nicht erreichbar.
unsent: Der Chat ist gerade nicht erreichbar. Ihre Nachricht bleibt erhalten, Sie müssen sie nicht neu eingeben.
slow: Das ist viel auf einmal. Bitte warten Sie einen Moment.
long: Diese Nachricht ist zu lang. Bitte kürzen Sie sie.
expired: Dieser Chat ist abgelaufen. Laden Sie die Seite neu, um einen neuen zu beginnen.
unavailable: Der Chat ist nicht verfügbar.
