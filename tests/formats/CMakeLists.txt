revprobe_test(reader LIBRARIES revprobe_formats)
revprobe_test(writers LIBRARIES revprobe_formats)
revprobe_test(formats LIBRARIES revprobe_formats libzip::zip ZLIB::ZLIB)
revprobe_test(large_files LIBRARIES revprobe_lexicon libzip::zip ZLIB::ZLIB)
