<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-revprobe-project">
    <comment>RevProbe project</comment>
    <icon name="org.revprobe.RevProbe"/>
    <sub-class-of type="application/vnd.sqlite3"/>
    <glob pattern="*.revprobe"/>
    <magic priority="80">
      <match type="string" offset="0" value="SQLite format 3">
        <match type="string" offset="68" value="RvPr"/>
      </match>
    </magic>
  </mime-type>
</mime-info>
