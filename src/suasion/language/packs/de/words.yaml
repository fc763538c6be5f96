# Model-written; no native speaker has checked it.
assent: [absolut, akzeptiere, alles, also, an, angebot, angenommen, annehmen, auf, bitte, dann, danke, dank,
  das, dem, den, der, die, diese, diesen, dieses, doch, ein, eine, einen, einverstanden, entscheide, es,
  fall, fur, ganz, geht, gern, gerne, geben, gut, hatte, her, ich, ihr, ihre, in, ist, ja, jawohl, jeden,
  jetzt, klar, klingt, machen, mache, mal, mein, meine, mich, mir, mit, mochte, mochten, naturlich, nehm,
  nehme, nehmen, ok, okay, ordnung, passt, perfekt, prima, sehr, sicher, sie, so, soll, super, toll, uns,
  vielen, will, wir, wollen, wurde, abgemacht]
discount: [rabatt, prozent, nachlass, ermassigung]
mild: [ok, okay, in ordnung, gut, na gut]
gift: [gratis, kostenlos, frei, Freimonat, halb, Pause, Gutschrift]
