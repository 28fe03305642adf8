<Emitter>
  <Name>Smoke</Name>
  <Image>IMAGE_REANIM_EFFECT_CLOUD</Image>
  <SystemLoops>1</SystemLoops>
  <ParticlesDontFollow>1</ParticlesDontFollow>
  <RandomLaunchSpin>1</RandomLaunchSpin>
  <SpawnRate>12</SpawnRate>
  <ParticleDuration>[90 130]</ParticleDuration>
  <LaunchSpeed>[70 110]</LaunchSpeed>
  <LaunchAngle>[168 192]</LaunchAngle>
  <ParticleAlpha>0 .9,10 0</ParticleAlpha>
  <ParticleSpinSpeed>[-60 60]</ParticleSpinSpeed>
  <ParticleScale>.2 EaseOut [.8 1.1]</ParticleScale>
</Emitter>
<Emitter>
  <Name>FadeOut</Name>
  <CrossFadeDuration>60</CrossFadeDuration>
  <ParticleAlpha>0</ParticleAlpha>
</Emitter>
