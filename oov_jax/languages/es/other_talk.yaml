# What people say that a house can't act on. A language model wrote it.
size: 800
sentences:
  - "(pon|borra|muéstrame|cancela) (una alarma|mi despertador|la cita|un recordatorio|mi agenda) [para mañana|a las siete|el viernes]"
  - "(despiértame|recuérdame la reunión) (a las (seis|siete|8)|mañana temprano)"
  - "(llama a|manda un mensaje a) (mamá|pedro|mi jefe|la consulta)"
  - "(pide|compra|reserva) (una pizza|sushi|un taxi|una mesa|un billete de tren|un café para llevar)"
  - "(abre|cierra|inicia) (mi correo|el calendario|la aplicación|el navegador|el juego|facebook|los ajustes)"
  - "(enciende|apaga|activa|desactiva) (el wifi|el bluetooth|el modo avión|las notificaciones|los subtítulos|tu cerebro|el cigarro)"
  - "(qué (hay de nuevo|significa fotosíntesis)|cuánto (cuesta un kilo de manzanas|es doce por tres)|cómo (se hace el arroz|llego a la estación|va la bolsa)|quién (ganó ayer|fue cervantes))"
  - "(juguemos (al ajedrez|a algo|a las cartas)|cuenta un chiste|lee las noticias|cómo está el tráfico)"
  - "(la lámpara|la luz|la puerta|la tele|la persiana) (está (rota|sucia)|es (bonita|nueva)|fue cara|parpadea|chirría)"
  - "(he (comprado una lámpara nueva|pintado la puerta|apagado yo la luz)|tengo hambre|necesitamos una tele nueva)"
