# Model-written; no native speaker has checked it.
# A message that is exactly one of these, in any case and with any punctuation, is read so whatever
# the classifier says.
stop: ["stopp", "stop", "aufhören", "hör auf", "hören Sie auf", "lass mich in Ruhe", "lassen Sie mich in Ruhe", "Chat beenden"]
cancel: ["kündigen", "kuendigen", "Kündigung", "ich kündige", "ich möchte kündigen", "ich will kündigen", "Abo kündigen", "Vertrag kündigen", "Konto löschen", "Termin absagen"]
human: ["Mensch bitte", "echter Mensch", "Mitarbeiter", "Mitarbeiterin", "Mitarbeiter bitte", "Kundenberater", "Kundenservice", "Kundendienst"]
agree: ["ja", "j", "ja bitte", "ja gern", "ja gerne", "jep", "jawohl", "gern", "gerne"]
disagree: ["nein", "n", "nee", "nö"]
refuse: ["nein danke", "nee danke", "kein Interesse", "kein Interesse danke"]
okay: ["ok", "okay", "danke", "danke schön", "vielen Dank", "ok danke", "alles klar"]
