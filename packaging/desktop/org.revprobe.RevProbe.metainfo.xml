<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.revprobe.RevProbe</id>
  <name>RevProbe</name>
  <summary>Find the words of a clinical summary that its source does not support</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <description>
    <p>
      RevProbe runs a language model on your own machine over an English summary and its source note, and flags the
      words that the note does not support. Clinicians review the flags, and researchers see why they were raised.
    </p>
    <p>It is a reviewing aid, and is not validated on real patients' notes.</p>
  </description>
  <launchable type="desktop-id">org.revprobe.RevProbe.desktop</launchable>
  <provides>
    <binary>revprobe</binary>
    <binary>revprobe-cli</binary>
    <mediatype>application/x-revprobe-project</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
