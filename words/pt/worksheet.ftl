lead = Imprima até { $most } versões diferentes, uma por página. O gabarito vem em páginas à parte.
none = Este enigma não tem folha de atividades.
kind = Objetivo
practice = Praticar o plano
discover = Descobrir o plano
versions = Versões
too_few_deals =
    { $deals ->
        [1] Esta configuração só deu { $deals } versão, então as outras a repetem.
       *[other] Esta configuração só deu { $deals } versões diferentes, então as outras as repetem.
    }
include = Incluir
both = Tudo
sheets = Folhas
key_only = Gabarito
print = Imprimir
change_setup = Mudar a configuração
other_puzzle = Mudar para { $puzzle }

name = Nome
version = Versão { $number }
key = Gabarito
key_version = { version }: { $title }
watch = Veja a solução
