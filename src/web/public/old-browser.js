// Tells a browser that is too old for the game so. It is a plain script, since such a browser may not read the rest.
(() => {
  // Between them, these came with the versions that are named below.
  const isRecent =
    window.CompressionStream &&
    Intl.Segmenter &&
    CSS.supports('selector(:has(a))') &&
    CSS.supports('grid-template-columns', 'subgrid');
  if (isRecent) return;

  const NOTICES = {
    en: 'This browser is too old for Shuffle. Please update it to at least:',
    ar: 'هذا المتصفح قديم جدًا على Shuffle. يُرجى تحديثه على الأقل إلى:',
    de: 'Dieser Browser ist zu alt für Shuffle. Bitte aktualisiere ihn auf mindestens:',
    es: 'Este navegador es demasiado antiguo para Shuffle. Actualízalo al menos a:',
    fr: 'Ce navigateur est trop ancien pour Shuffle. Il faut au moins :',
    hi: 'यह ब्राउज़र Shuffle के लिए बहुत पुराना है। कम से कम यह संस्करण चाहिए:',
    ja: 'このブラウザは古いため、Shuffle が動きません。次のバージョン以降に更新してください。',
    pt: 'Este navegador é antigo demais para o Shuffle. Atualize para pelo menos:',
    ru: 'Этот браузер слишком старый для Shuffle. Нужна версия не ниже:',
    uk: 'Цей браузер застарий для Shuffle. Потрібна версія не нижче:',
    zh: '这个浏览器版本太旧，无法运行 Shuffle。请至少更新到：',
  };
  const notice = document.createElement('p');
  notice.textContent = `${NOTICES[navigator.language.slice(0, 2)] || NOTICES.en} Safari (iOS) 16.4, Chrome 117, Firefox 125`;
  notice.dir = 'auto';
  notice.setAttribute('role', 'alert');
  notice.style.cssText = 'margin: 0; padding: 1em; color: #241d4a; background: #ffdd6b';
  document.body.prepend(notice);
})();
