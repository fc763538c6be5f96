# Model-written; no native speaker has checked it.
stop: ["stop", "arrêtez", "arretez", "arrête", "ça suffit", "ca suffit", "laissez-moi tranquille", "laisse-moi tranquille", "fichez-moi la paix"]
cancel: ["résilier", "resilier", "résiliation", "resiliation", "je veux résilier", "me désabonner", "se désabonner", "désabonnement", "résilier mon abonnement", "annuler mon abonnement", "fermer mon compte"]
human: ["humain", "un humain", "agent", "un opérateur", "une vraie personne", "parler à un humain", "service client"]
agree: ["oui", "ouais", "oui s'il vous plaît", "oui svp", "volontiers", "bien sûr"]
disagree: ["non", "nan"]
refuse: ["non merci", "pas intéressé", "pas intéressée", "ça ne m'intéresse pas"]
okay: ["ok", "merci", "merci beaucoup", "ok merci", "compris"]
