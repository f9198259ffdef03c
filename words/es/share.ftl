how = Cómo compartir
link = Enlace
embed = Insertar
picture = Imagen
gif = GIF
files = Archivos

preview = Lo que verán
what = Qué compartir
whole = Toda la figura
moment = Este momento
range = Unos pasos
from = Del paso
to = Al paso
at = Imagen del paso
last_step = Los pasos van de 0 a { $last }.
no_such_step = No existe el paso { $step }. Usa un paso de 0 a { $last }.
stray_caption = Hay un texto para el paso { $step }, pero el último paso es el { $last }.
colours = Colores
light = Claros
dark = Oscuros

link_lead = Envíalo, o ponlo en la pizarra.
opens = Qué abre el enlace
with_settings = Con ajustes
alone = Sola, para la clase
copy_link = Copiar enlace
qr_code = Código QR
qr_alt = Código QR del enlace
qr_lead = Apunta aquí la cámara del teléfono
save_qr = Descargar código QR
too_long_for_qr = Este enlace tiene { $length } caracteres, y en un código QR que una clase pueda escanear caben { $most }. Copia el enlace, o acórtalo: una semilla ocupa menos que una lista de sombreros o un plan largo.
long_link = Muchos servidores rechazan un enlace tan largo. La página web de «Archivos» no tiene límite.

embed_lead = Pega una figura interactiva en tu publicación.
code_kind = Tipo de código
script = Script
iframe = Iframe
script_advice = Para HTML y Markdown. Donde no funcionan los scripts, se ven una imagen, un texto y un enlace.
iframe_advice = Para diapositivas, aulas virtuales y sitios que no admiten scripts.
hugo_advice = Guarda la plantilla en tu sitio, una sola vez, como layouts/shortcodes/puzzle.html.
save_template = Descargar plantilla
embed_code = Código para insertar
copy_code = Copiar el código
open_figure = Abrir la figura interactiva

picture_lead = Una imagen fija, con su texto.
save_png = Descargar PNG
save_svg = Descargar SVG
alt_text = Texto alternativo
copy_alt = Copiar el texto

gif_preview = Los pasos que incluye
gif_lead = Para sitios que solo admiten imágenes.
make_gif = Crear GIF
making_gif = Creando el GIF…
cancel = Cancelar
save_gif = Descargar GIF
no_steps = Solo una figura en modo «Ver» tiene pasos que animar. Comparte esta como imagen.
gif_limit = En un GIF caben hasta { $most } pasos.
too_many_steps = Son { $asked } pasos. { gif_limit } Termina en el paso { $last } o antes.
gif_ready = El GIF está listo: { $kilobytes } kB.
gif_alt =
    { $steps ->
        [one] { $title }: una animación de { $steps } paso. { $opening } Al final: { $ending }
       *[other] { $title }: una animación de { $steps } pasos. { $opening } Al final: { $ending }
    }

files_lead = Guarda tu propia copia.
save_page = Descargar página web
page_advice = Esta figura en un solo archivo HTML, que funciona sin internet.
save_steps = Descargar sin script
steps_advice = Un archivo mucho más pequeño, para sitios que no admiten scripts. Permite avanzar y retroceder, pero sin animación.
save_script = Descargar { $file }
script_file_advice = El script que hace funcionar esta figura. Súbelo junto a tu publicación, y pon su dirección en el src del código para insertar.

copied = Copiado
copied_but = Copiado, pero ten cuidado. { $warning }
copy_denied = Este navegador no deja que la página copie. El texto está seleccionado para que lo copies tú.
text_to_copy = Texto para copiar
preparing = Preparando…
not_loaded = Una parte de la aplicación no se cargó. Revisa tu conexión y vuelve a intentarlo.
not_drawn = Este navegador no pudo dibujar la imagen. Prueba con el SVG, que no hay que dibujar.
refused = Las opciones de esta figura aún no sirven, así que los lectores solo verían un mensaje.
on_localhost = Esto apunta a localhost, así que solo funciona en este equipo.
in_a_file = Esto apunta a un archivo, así que solo funciona en este equipo.
link_remedy = Para otras personas, usa una copia publicada de la aplicación, o envía la página web que hay en «Archivos», dentro de «Compartir».
embed_remedy = Para una publicación, usa una copia publicada de la aplicación, o sube el script que hay en «Archivos», dentro de «Compartir».
