@echo off
rem Lends Linux's pdftotext to a test under Wine, which can start a Linux program but not wait for it.
start /d "%cd%" /unix /bin/sh -c "pdftotext %* 2>pdftotext.said; mv pdftotext.said pdftotext.done"
:wait
if not exist pdftotext.done goto wait
type pdftotext.done
del pdftotext.done
