### The Share panel, and what it hands out. A figure is one interactive picture, and a step is one moment of its story.

## The five tabs. They share one row on a phone, so each is one short word.

# For screen readers: the name of the row.
how = How to share
link = Link
embed = Embed
picture = Picture
gif = GIF
files = Files

## Choices

# Over the figure, as those who are sent it will see it.
preview = What they will see
what = What to share
whole = Whole figure
moment = This moment
range = Some steps
# Each is followed by a field for a number.
from = From step
to = To step
at = Picture of step
last_step = Steps run from 0 to { $last }.
no_such_step = There is no step { $step }. Use a step from 0 to { $last }.
stray_caption = A caption is for step { $step }, but the last step is { $last }.
colours = Colours
light = Light
dark = Dark

## Link

link_lead = Send it, or put it on the board.
# For screen readers: the name of the choice between the next two.
opens = What the link opens
with_settings = With settings
alone = Alone, for pupils
copy_link = Copy link
qr_code = QR code
qr_alt = QR code of the link
qr_lead = Point a phone’s camera here
save_qr = Download QR code
# $length is always more than 1,000.
too_long_for_qr = This link has { $length } characters, and a QR code that a class can scan holds { $most }. Copy the link instead, or shorten it: a seed takes less room than a list of hats or a long plan.
long_link = Many servers refuse a link as long as this. The web page under Files has no limit.

## Embed

embed_lead = Paste a live figure into your post.
# A choice between the next two and Hugo, which is a program that makes websites.
code_kind = Kind of code
script = Script
iframe = Iframe
script_advice = For HTML and Markdown. Where scripts can’t run, a picture, text and link show instead.
iframe_advice = For slides, course pages and sites that don’t allow scripts.
hugo_advice = Once for your site, save the template as layouts/shortcodes/puzzle.html.
save_template = Download template
embed_code = Embed code
copy_code = Copy embed code
# A link in someone else's post, where the figure cannot run.
open_figure = Open the interactive figure

## Picture

picture_lead = A still picture, with its caption.
save_png = Download PNG
save_svg = Download SVG
# Words that describe an image to those who cannot see it.
alt_text = Alt text
copy_alt = Copy alt text

## GIF

gif_preview = The steps that go into it
gif_lead = For places that take only images.
make_gif = Make GIF
making_gif = Making the GIF…
cancel = Cancel
save_gif = Download GIF
no_steps = Only a figure that is being watched has steps to animate. Share this one as a picture.
# $most is a few dozen, and $asked is more.
gif_limit = A GIF can hold up to { $most } steps.
too_many_steps = That is { $asked } steps. { gif_limit } End at step { $last } or sooner.
gif_ready = The GIF is ready: { $kilobytes } kB.
# Its alt text. $opening and $ending are whole sentences.
gif_alt =
    { $steps ->
        [one] { $title }: an animation in { $steps } step. { $opening } At the end: { $ending }
       *[other] { $title }: an animation in { $steps } steps. { $opening } At the end: { $ending }
    }

## Files

files_lead = Keep a copy of your own.
save_page = Download web page
page_advice = This figure in one HTML file, which works with no internet.
save_steps = Download without script
steps_advice = A much smaller file, for sites that allow no scripts. It has Next and Previous, but nothing moves.
# $file is a file's name.
save_script = Download { $file }
script_file_advice = The script that runs this figure. Upload it beside your post, and put its address in the embed code’s src.

## Outcomes and warnings

copied = Copied
# $warning is one or two of the sentences below.
copied_but = Copied, but take care. { $warning }
copy_denied = This browser won’t let the page copy. The text is selected, ready for you to copy.
text_to_copy = Text to copy
preparing = Getting it ready…
not_loaded = Part of the app didn’t load. Check your connection, then try again.
not_drawn = This browser couldn’t draw the picture. The SVG needs no drawing, so try that.
refused = This figure’s options won’t work yet, so readers would see only a message.
on_localhost = This points at localhost, so it works only on this computer.
in_a_file = This points at a file, so it works only on this computer.
link_remedy = For other people, use a published copy of the app, or send the web page from Share’s Files.
embed_remedy = For a post, use a published copy of the app, or upload the script from Share’s Files.
