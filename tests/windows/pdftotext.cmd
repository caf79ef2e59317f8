@echo off
rem Lends Linux's pdftotext to a test under Wine, which can start a Linux program but not wait for it.
start /d "%cd%" /unix /bin/sh -c "pdftotext %*; touch pdftotext.done"
:wait
if not exist pdftotext.done goto wait
del pdftotext.done
