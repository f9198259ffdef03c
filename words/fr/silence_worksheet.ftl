too_many = Ces chapeaux se répartissent de { $count } façons, et une page en contient { $most }. Prends moins de personnes.
real_hats = L’image montre les vrais chapeaux, et chaque carte une répartition possible. Barre les cartes au fur et à mesure, et note leurs lettres.
in_round = C’est le tour { $round }.
turn = Que dit le { $who }, et quelles cartes cela élimine-t-il ?
round = Que disent-ils, et quelles cartes cela élimine-t-il ?
crossed =
    { $count ->
        [0] Aucune carte n’est barrée.
       *[other] On barre : { $cards }.
    }
who_never = Y a-t-il quelqu’un qui ne pourra jamais savoir ? Pourquoi ?
new_hats = Ils recommencent avec d’autres chapeaux.
why = Justifie.
riddle_answer = « { $answer } ». Seuls ces chapeaux, à partir du n° 1, correspondent à tout ce qui a été vu et entendu : { $ways }.
list = Écris toutes les façons de répartir les chapeaux, à partir du n° 1. Combien y en a-t-il ?
first_knows = Dans lesquelles le n° 1 saurait-il tout de suite ?
anyone_knows = Dans lesquelles quelqu’un saurait-il dès le premier tour ?
ways =
    { $count ->
        [0] Aucune.
       *[other] { $count } en tout : { $ways }.
    }
explain = Comment « Je ne sais pas » peut-il apprendre quelque chose aux autres ?
explain_answer = Cela élimine tous les cas où celui qui parle aurait su. S’il n’y en a aucun, cela ne leur apprend rien.
