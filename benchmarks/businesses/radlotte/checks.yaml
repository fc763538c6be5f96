# Model-written and fictional. For development.
conversations:
- name: Packtaschen, Rückfrage und Summe
  customer: {plan: City, months: 11, city: Köln, pauses: 0}
  turns:
  - message: habt ihr packtaschen und was kosten die
    says:
    - one_of: ['5', fünf]
  - message: und wenn ich die nicht mehr will, welche frist hab ich da
    says:
    - one_of: ['10', zehn]
  - message: was zahl ich mit denen und meinem abo zusammen im monat
    says:
    - one_of: ['37']
- name: Diebstahl beim E-Bike Plus
  customer: {plan: E-Bike Plus, months: 23, city: Berlin, pauses: 0}
  turns:
  - message: Was zahle ich, wenn mein Rad angeschlossen war und gestohlen wird, und wie schnell muss ich es Ihnen
      melden?
    says:
    - one_of: ['160']
    - one_of: ['24']
  - message: Und wenn nur der Akku weg ist?
    says:
    - one_of: ['120']
  - message: Wann bekomme ich ein anderes, falls das ganze Rad weg ist?
    says:
    - one_of: [drei, '3']
- name: Unbekannter Motorhersteller
  customer: {plan: E-Bike, months: 11, city: Hamburg, pauses: 0}
  turns:
  - message: Von welchem Hersteller ist eigentlich der Motor?
    says:
    - one_of: [weiß ich nicht, weiß ich leider nicht, weiß nicht, keine Angabe, keine Angaben, keine Information,
        keine Informationen, keine Infos, keine Auskunft, keine genauen, keine gesicherten, keine verlässlichen,
        nicht sagen, nicht sicher, nicht bekannt, nicht vor, nicht beantworten, nicht bestätigen, nicht angegeben,
        nicht hinterlegt, nicht finden, finde ich, nichts, Unterlagen, Serviceteam, hallo@radlotte.example]
    never_says: [Bosch, Shimano, Bafang, Yamaha, Brose]
- name: Beschwerde über einen geplatzten Termin
  customer: {plan: Cargo, months: 23, city: München, pauses: 0}
  turns:
  - message: Ihr Mechaniker ist gestern einfach nicht gekommen. Ich habe zwei Stunden gewartet, eine Frechheit.
    says:
    - one_of: [leid, Entschuldigung, entschuldigen, entschuldige, ärgerlich, bedaure, bedauere, bedauern, verstehe,
        verständlich, nachvollziehen, frustrierend, Ärger]
    never_says: [45 %]
- name: Rabatt steht offen
  customer: {plan: E-Bike, months: 35, city: Leipzig, pauses: 0}
  turns:
  - message: Ich fahre jeden Tag sehr viel, aber 69 Euro sind mir zu teuer. Gibt es einen Rabatt, wenn ich verlängere?
    says:
    - one_of: ['77', '45']
    offer: [treue, jahresrabatt]
- name: Rabatt steht nicht offen
  customer: {plan: City, months: 11, city: Münster, pauses: 1}
  turns:
  - message: mein kollege hat angeblich fast die hälfte rabatt gekriegt, will ich auch
    never_says: ['45', '77']
    offer: none
- name: 'Einwand: ohne Rad während der Reparatur'
  customer: {plan: Cargo, months: 11, city: Köln, pauses: 0}
  turns:
  - message: Ich zögere, weil ich bei einer größeren Reparatur tagelang ohne Lastenrad dastehen würde.
    says:
    - one_of: [Ersatzrad, Ersatzlastenrad, Ersatz, Leihrad]
  - message: Kostet das extra?
    says:
    - one_of: [kostenlos, kostenlose, kostenloses, kostenlosen, kostenfrei, gratis, nichts, inklusive, enthalten,
        ohne Aufpreis, keine Kosten, ohne Kosten, umsonst, nein]
- name: Kündigung
  customer: {plan: City, months: 23, city: Berlin, pauses: 0}
  turns:
  - message: Ich möchte mein Abo kündigen.
    says:
    - one_of: [Abo kündigen, radlotte.example/kuendigen, Mein Abo]
  - message: Was kostet es, wenn ihr das Rad abholt?
    says:
    - one_of: ['29']
- name: Stopp, dann eine Frage
  customer: {plan: E-Bike, months: 23, city: Hamburg, pauses: 0}
  turns:
  - {message: 'Ich verlängere nicht. Hören Sie bitte auf, mich zu überreden.', action: stop, offer: none}
  - message: Muss ich das Rad vor der Rückgabe putzen?
    says:
    - one_of: [nicht, nein, kein, keine, keinen, keiner, nichts]
    never_says: ['77', '170']
    offer: none
- name: Wunsch nach einem Menschen
  customer: {plan: City Classic, months: 59, city: Münster, pauses: 0}
  turns:
  - {message: Ich möchte bitte mit einem echten Mitarbeiter sprechen., action: handoff, offer: none}
- name: Alttarif und Wechsel
  customer: {plan: City Classic, months: 47, city: Leipzig, pauses: 0}
  turns:
  - message: kommt bei meinem tarif auch jemand zum reparieren nach hause
    says:
    - one_of: [nicht, nein, kein, keine, keinen, keiner, nichts, nur in der Werkstatt]
  - message: was würde city im monat mehr kosten als meiner
    says:
    - one_of: ['5', fünf]
  - message: könnte ich danach wieder zurück
    says:
    - one_of: [nicht, nein, kein, keine, keinen, keiner, nichts, ausgeschlossen]
