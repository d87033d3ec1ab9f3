; The per-user Windows installer. windows.py defines the names in capitals.
; The player's data is in $LOCALAPPDATA\${SLUG}, which nothing here touches.

Target ${TARGET}
SetCompressor /SOLID lzma
RequestExecutionLevel user
ManifestDPIAware true
Name "${NAME}"
BrandingText "${NAME} ${VERSION}"
OutFile "${INSTALLER}"
InstallDir "$LOCALAPPDATA\Programs\${NAME}"

!include MUI2.nsh
!include FileFunc.nsh
!include WinVer.nsh
!include x64.nsh

!define REGISTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\${SLUG}"
!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\toros.exe"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(DataStays)"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

; Windows' own language chooses; the first serves for any other.
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Spanish
LangString DataStays ${LANG_ENGLISH} "The game will be removed. Your rounds and preferences are kept."
LangString DataStays ${LANG_SPANISH} "Se quitará el juego. Tus rondas y preferencias se conservan."
LangString StillOpen ${LANG_ENGLISH} "Close ${NAME}, then try again."
LangString StillOpen ${LANG_SPANISH} "Cierra ${NAME} y vuelve a intentarlo."
LangString TooOld ${LANG_ENGLISH} "${NAME} needs 64-bit Windows 10, version 1809, or later."
LangString TooOld ${LANG_SPANISH} "${NAME} necesita Windows 10 de 64 bits, versión 1809, o posterior."

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName "${NAME}"
VIAddVersionKey /LANG=0 ProductVersion "${VERSION}"
VIAddVersionKey /LANG=0 FileDescription "${NAME}"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "${AUTHORS}"

!macro RemoveProgram
    ; A running program cannot be deleted, and must not lose its libraries.
    ${Do}
        Delete "$INSTDIR\toros.exe"
        ${IfNot} ${FileExists} "$INSTDIR\toros.exe"
            ${Break}
        ${EndIf}
        ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillOpen)" /SD IDCANCEL IDCANCEL`
            Abort
        ${EndIf}
    ${Loop}
    RMDir /r "$INSTDIR\_internal"
!macroend

Function .onInit
    ; On Arm, only Windows 11 runs x86-64 programs.
    StrCpy $0 22000
    ${If} ${IsNativeAMD64}
        StrCpy $0 17763 ; Windows 10, version 1809
    ${EndIf}
    ${IfNot} ${RunningX64}
    ${OrIfNot} ${AtLeastBuild} $0
        MessageBox MB_ICONSTOP "$(TooOld)" /SD IDOK
        Abort
    ${EndIf}
FunctionEnd

Section
    !insertmacro RemoveProgram
    SetOutPath "$INSTDIR"
    File /r "${PROGRAM}\*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "$SMPROGRAMS\${NAME}.lnk" "$INSTDIR\toros.exe"

    WriteRegStr HKCU "${REGISTRY}" DisplayName "${NAME}"
    WriteRegStr HKCU "${REGISTRY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${REGISTRY}" DisplayIcon "$INSTDIR\toros.exe"
    WriteRegStr HKCU "${REGISTRY}" Publisher "${AUTHORS}"
    WriteRegStr HKCU "${REGISTRY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${REGISTRY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${REGISTRY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${REGISTRY}" NoModify 1
    WriteRegDWORD HKCU "${REGISTRY}" NoRepair 1
    ${GetSize} "$INSTDIR" "/S=0K" $0 $1 $2
    WriteRegDWORD HKCU "${REGISTRY}" EstimatedSize $0
SectionEnd

Section Uninstall
    !insertmacro RemoveProgram
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\${NAME}.lnk"
    DeleteRegKey HKCU "${REGISTRY}"
SectionEnd
