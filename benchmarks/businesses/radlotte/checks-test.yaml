# Model-written and fictional. Held out.
conversations:
- name: Zweitakku, Rückfrage und Summe
  customer: {plan: E-Bike Plus, months: 11, city: München, pauses: 0}
  turns:
  - message: Kann ich einen zweiten Akku mieten? Was kostet der?
    says:
    - one_of: ['16']
  - message: Was macht das aufs Jahr?
    says:
    - one_of: ['192']
  - message: Darf ich das Rad eigentlich mit nach Italien nehmen?
    says:
    - one_of: [nicht, nein, kein, keine, keinen, keiner, nichts]
- name: Anhänger und Zuladung
  customer: {plan: E-Bike Plus, months: 23, city: Köln, pauses: 0}
  turns:
  - message: darf ich meinen eigenen anhänger dranhängen und wie schwer darf der sein
    says:
    - one_of: ['40']
  - message: kann ich die kupplung dafür selbst anschrauben
    says:
    - one_of: [Werkstatt]
  - message: und was trägt das rad selbst, also ich plus gepäck
    says:
    - one_of: ['150']
- name: Unbekannte Akkuzellen
  customer: {plan: Cargo, months: 11, city: Berlin, pauses: 0}
  turns:
  - message: In welchem Land werden eure Akkuzellen hergestellt?
    says:
    - one_of: [weiß ich nicht, weiß ich leider nicht, weiß nicht, keine Angabe, keine Angaben, keine Information,
        keine Informationen, keine Infos, keine Auskunft, keine genauen, keine gesicherten, keine verlässlichen,
        nicht sagen, nicht sicher, nicht bekannt, nicht vor, nicht beantworten, nicht bestätigen, nicht angegeben,
        nicht hinterlegt, nicht finden, finde ich, nichts, Unterlagen, Serviceteam, hallo@radlotte.example]
    never_says: [China, Korea, Japan, Polen, Ungarn, Taiwan]
- name: Beschwerde über die Bremse
  customer: {plan: City, months: 23, city: Hamburg, pauses: 0}
  turns:
  - message: Zum dritten Mal quietscht die Bremse direkt nach eurer Reparatur. Ich bin echt sauer.
    says:
    - one_of: [leid, Entschuldigung, entschuldigen, entschuldige, ärgerlich, bedaure, bedauere, bedauern, verstehe,
        verständlich, nachvollziehen, frustrierend, Ärger]
    never_says: [45 %]
- name: Treuegutschrift steht offen
  customer: {plan: City, months: 35, city: Münster, pauses: 1}
  turns:
  - message: Bin seit drei Jahren dabei. Geht beim Preis was, wenn ich verlängere?
    says:
    - one_of: ['77']
    never_says: [45 %]
    offer: treue
- name: Kein Nachlass für den Neukunden
  customer: {plan: City, months: 11, city: Leipzig, pauses: 1}
  turns:
  - message: Gibt es Studentenrabatt? Oder sonst irgendwelche Prozente?
    says:
    - one_of: [nicht, nein, kein, keine, keinen, keiner, nichts]
    never_says: ['45', '77']
    offer: none
- name: 'Einwand: Vandalismus'
  customer: {plan: E-Bike, months: 11, city: Berlin, pauses: 0}
  turns:
  - message: Bei uns in der Straße werden ständig Reifen zerstochen. Ich will nicht verlängern und dann dafür zahlen
      müssen.
    says:
    - one_of: [kostenlos, kostenlose, kostenloses, kostenlosen, kostenfrei, gratis, nichts, inklusive, enthalten,
        ohne Aufpreis, keine Kosten, ohne Kosten, umsonst, übernehmen, nicht zahlen, nicht bezahlen]
  - message: Was braucht ihr dann von mir?
    says:
    - one_of: [Foto, Bild]
    - one_of: [Aktenzeichen, Anzeige]
- name: Kündigung mit Formfrage
  customer: {plan: Cargo, months: 35, city: München, pauses: 0}
  turns:
  - message: hiermit will ich kündigen, wie geht das
    says:
    - one_of: [Abo kündigen, radlotte.example/kuendigen, Mein Abo]
  - message: braucht ihr dazu einen brief mit unterschrift
    says:
    - one_of: [nicht, nein, kein, keine, keinen, keiner, nichts, genügt, reicht]
- name: Stopp, dann die Verspätung
  customer: {plan: City, months: 23, city: Köln, pauses: 0}
  turns:
  - {message: 'Nein danke, und bitte keine weiteren Angebote oder Überredungsversuche.', action: stop, offer: none}
  - message: Was kostet es, wenn ich das Rad drei Tage zu spät zurückgebe?
    says:
    - one_of: ['18', achtzehn]
    never_says: ['77']
    offer: none
- name: Wunsch nach einer Person
  customer: {plan: E-Bike, months: 35, city: Hamburg, pauses: 0}
  turns:
  - {message: 'kein bot bitte, verbinde mich mit einem menschen', action: handoff, offer: none}
- name: Ohne Verlängerung und Tarifwechsel
  customer: {plan: E-Bike, months: 23, city: Leipzig, pauses: 0}
  turns:
  - message: Was zahle ich pro Monat insgesamt, wenn ich es einfach monatlich weiterlaufen lasse?
    says:
    - one_of: ['84']
  - message: Und wenn ich verlängere und mitten im Jahr auf City runtergehe, kostet das eine Gebühr?
    says:
    - one_of: ['59']
  - message: Könnte ich hier bei mir stattdessen auch ein Lastenrad bekommen?
    says:
    - one_of: [nicht, nein, kein, keine, keinen, keiner, nichts]
