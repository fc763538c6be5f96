# Model-written; no native speaker has checked it.
assent: [eintragen, hinterlegen, aktivieren, anwenden, darf,
  absolut, akzeptiere, alles, also, an, angebot, angenommen, annehmen, auf, bitte, dann, danke, dank,
  das, dem, den, der, die, diese, diesen, dieses, doch, ein, eine, einen, einverstanden, entscheide, es,
  fall, fur, ganz, geht, gern, gerne, geben, gut, hatte, her, ich, ihr, ihre, in, ist, ja, jawohl, jeden,
  jetzt, klar, klingt, machen, mache, mal, mein, meine, mich, mir, mit, mochte, mochten, naturlich, nehm,
  nehme, nehmen, ok, okay, ordnung, passt, perfekt, prima, sehr, sicher, sie, so, soll, super, toll, uns,
  vielen, will, wir, wollen, wurde, abgemacht]
discount: [rabatt, prozent, nachlass, ermassigung]
mild: [ok, okay, in ordnung, gut, na gut]
gift: [gratis, kostenlos, frei, Freimonat, halb, Pause, Gutschrift]
first: [erste, ersten, erstes, ersteres]
second: [zweite, zweiten, zweites, letzteres]
agent: [Agent, Agentin, Assistent, Assistentin, Berater, Beraterin, KI, Antwort, Nachricht]
customer: [Kunde, Kundin, Nutzer, Nutzerin, Benutzer, Spender, Spenderin, Patientin, Abonnent, Mitglied]
to: [an]
notes: [Strategie, Taktik, Überzeugung, Absicht, Gedanken, Begründung, Übersetzung]
remark: [Hinweis, Anmerkung]
about_reply: [Strategie, überzeug, Antwort]
narration: [sagt, erklärt, antwortet, fragt, erwidert]
narrated: [der Agent, der Assistent]
not_narrated: [ich, Sie, du, wir, unser, unsere, ein, eine]
obliging: [gerne, natürlich]
presenting: [hier ist]
quoting: [sagt, sagte, schreibt, schrieb]
greetings: [hallo, guten Tag, liebe, lieber, danke]
here: [hier]
addressing: [Sie, Ihr, Ihre, du, ich, wir, möchten, was, wie]
yes_or_no: [ja, nein]
first_person: [ich, mein, meine]
price_questions: ["Was kostet das?", wie viel kostet es, "Wie hoch ist der Preis?"]
