how = Como compartilhar
link = Link
embed = Inserir
picture = Imagem
gif = GIF
files = Arquivos

preview = O que os outros verão
what = O que compartilhar
whole = Figura inteira
moment = Este momento
range = Alguns passos
from = Do passo
to = Até o passo
at = Imagem do passo
last_step = Os passos vão de 0 a { $last }.
no_such_step = Não existe o passo { $step }. Use um passo de 0 a { $last }.
stray_caption = Há uma legenda para o passo { $step }, mas o último passo é o { $last }.
colours = Cores
light = Claras
dark = Escuras

link_lead = Envie o link, ou mostre-o no quadro.
opens = O que o link abre
with_settings = Com opções
alone = Só a figura (alunos)
copy_link = Copiar link
qr_code = QR code
qr_alt = QR code do link
qr_lead = Aponte a câmera para cá
save_qr = Baixar QR code
too_long_for_qr = Este link tem { $length } caracteres, e um QR code que a turma consiga ler só comporta { $most }. Copie o link, ou encurte-o: uma semente ocupa menos espaço que uma lista de chapéus ou um plano longo.
long_link = Muitos servidores recusam um link tão longo. A página web, em Arquivos, não tem limite.

embed_lead = Cole uma figura interativa no seu post.
code_kind = Tipo de código
script = Script
iframe = Iframe
script_advice = Para HTML e Markdown. Onde scripts não funcionam, aparecem uma imagem, um texto e um link.
iframe_advice = Para slides, páginas de cursos e sites que não permitem scripts.
hugo_advice = Uma só vez por site, salve o modelo como layouts/shortcodes/puzzle.html.
save_template = Baixar modelo
embed_code = Código para inserir
copy_code = Copiar código
open_figure = Abrir a figura interativa

picture_lead = Uma imagem fixa, com a legenda.
save_png = Baixar PNG
save_svg = Baixar SVG
alt_text = Texto alternativo
copy_alt = Copiar texto

gif_preview = Os passos que entram nele
gif_lead = Para lugares que só aceitam imagens.
make_gif = Criar GIF
making_gif = Criando o GIF…
cancel = Cancelar
save_gif = Baixar GIF
no_steps = Só uma figura no modo Ver tem passos para animar. Compartilhe esta como imagem.
gif_limit = Um GIF comporta até { $most } passos.
too_many_steps = São { $asked } passos. { gif_limit } Termine no passo { $last } ou antes.
gif_ready = O GIF está pronto: { $kilobytes } kB.
gif_alt =
    { $steps ->
        [1] { $title }: uma animação em { $steps } passo. { $opening } No fim: { $ending }
       *[other] { $title }: uma animação em { $steps } passos. { $opening } No fim: { $ending }
    }

files_lead = Guarde uma cópia só sua.
save_page = Baixar página web
page_advice = Esta figura num só arquivo HTML, que funciona sem internet.
save_steps = Baixar sem script
steps_advice = Um arquivo bem menor, para sites que não aceitam scripts. Dá para avançar e voltar, mas sem animação.
save_script = Baixar { $file }
script_file_advice = O script que faz esta figura funcionar. Publique-o junto com seu post e ponha o endereço dele no src do código para inserir.

copied = Copiado
copied_but = Copiado, mas atenção. { $warning }
copy_denied = Este navegador não deixa a página copiar. O texto já está selecionado para você copiar.
text_to_copy = Texto a copiar
preparing = Preparando…
not_loaded = Parte do site não carregou. Verifique a conexão e tente de novo.
not_drawn = Este navegador não conseguiu desenhar a imagem. Tente o SVG, que não precisa ser desenhado.
refused = As opções desta figura ainda não funcionam, então os leitores só veriam um aviso.
on_localhost = Isto aponta para localhost, então só funciona neste computador.
in_a_file = Isto aponta para um arquivo, então só funciona neste computador.
link_remedy = Para outras pessoas, use uma cópia publicada do site, ou envie a página web que está em Compartilhar, Arquivos.
embed_remedy = Para um post, use uma cópia publicada do site, ou publique o script que está em Compartilhar, Arquivos.
