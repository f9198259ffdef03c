name = البتات
vignette = صاعقة تضرب أحد البتات على سلك

version_hamming = شفرة هامينغ: 4 بتات تُرسل في 7
version_grid = خدعة البطاقات
version_received = وصلت سبعة بتات: أيها الخاطئ؟
version_lost_bit = بت ضائع، يُستنتج كالقبعة
version_one_flip = بت تكافؤ وبت مقلوب
version_two_flips = بت تكافؤ وبتّان مقلوبان
version_letter = الحرف H مع بت تكافؤ
version_letter_note = في ترميز ASCII، الحرف H هو 1001000.
version_hamming_two_flips = شفرة هامينغ وبتّان مقلوبان
version_one_bit = بت واحد يُرسل ثلاث مرات
version_eleven_bits = 11 بتًا تُرسل في 15
version_longest = 26 بتًا تُرسل في 31
