lead = Imprime hasta { $most } versiones distintas, una por página. Las soluciones van en páginas aparte.
none = Este acertijo no tiene ficha.
kind = Objetivo
practice = Practicar el plan
discover = Descubrir el plan
versions = Versiones
too_few_deals =
    { $deals ->
        [one] Estos ajustes solo dieron { $deals } versión, así que las demás la repiten.
       *[other] Estos ajustes solo dieron { $deals } versiones distintas, así que las demás las repiten.
    }
include = Incluir
both = Todo
sheets = Fichas
key_only = Soluciones
print = Imprimir
change_setup = Cambiar los ajustes
other_puzzle = Cambiar a { $puzzle }

name = Nombre
version = Versión { $number }
key = Soluciones
key_version = { version }: { $title }
watch = Mira cómo se resuelve
